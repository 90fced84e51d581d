#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace svmrce {

/// Bytes that are read once, from start to end.
class Source {
 public:
  explicit Source(std::string name) : name_(std::move(name)) {}
  virtual ~Source() = default;

  /// The file, as messages name it.
  const std::string& name() const { return name_; }

  /// Fills `into`, unless the bytes end first. Returns how many it got.
  std::size_t read(std::span<char> into);
  /// The next `count` bytes, or as many as there are, left unread.
  std::string_view peek(std::size_t count);
  /// All that is left, up to `kMaxUnpackedBytes`.
  std::string read_rest();

 private:
  /// Some more bytes; none only at the end.
  virtual std::size_t produce(std::span<char> into) = 0;
  std::size_t produce_all(std::span<char> into);

  std::string name_;
  std::string peeked_;
  std::size_t peeked_read_ = 0;
};

using SourcePtr = std::unique_ptr<Source>;

SourcePtr file_source(const std::filesystem::path& path, std::string name);
/// `bytes` must outlive the source.
SourcePtr memory_source(std::string name, std::string_view bytes);

bool is_gzip(Source& source);
/// Unpacks gzip, and passes anything else on.
SourcePtr gunzipped(SourcePtr source);

/// UTF-8 without a byte-order mark. A mark names the encoding; else `encoding` does, if given.
SourcePtr as_utf8(SourcePtr source, const std::string& encoding);

/// Refuses compressed input that has grown past the limit.
void check_expansion(const std::string& name, std::size_t packed, std::size_t unpacked);

}  // namespace svmrce
