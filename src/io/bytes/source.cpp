#include "io/bytes/source.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "core/parallel.hpp"
#include "io/limits.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

class FileSource final : public Source {
 public:
  FileSource(const std::filesystem::path& path, std::string name)
      : Source(std::move(name)), file_(path, std::ios::binary) {
    if (!file_) fail();
  }

 private:
  std::size_t produce(std::span<char> into) override {
    file_.read(into.data(), static_cast<std::streamsize>(into.size()));
    if (file_.bad()) fail();
    return static_cast<std::size_t>(file_.gcount());
  }

  [[noreturn]] void fail() const {
    refuse(name(), "cannot be read ({}). Check the path.", std::generic_category().message(errno));
  }

  std::ifstream file_;
};

class MemorySource final : public Source {
 public:
  MemorySource(std::string name, std::string_view bytes) : Source(std::move(name)), rest_(bytes) {}

 private:
  std::size_t produce(std::span<char> into) override {
    const std::size_t count = rest_.copy(into.data(), into.size());
    rest_.remove_prefix(count);
    return count;
  }

  std::string_view rest_;
};

}  // namespace

std::size_t Source::produce_all(std::span<char> into) {
  std::size_t filled = 0;
  while (filled < into.size()) {
    throw_if_cancelled();
    const std::size_t count = produce(into.subspan(filled));
    if (count == 0) break;
    filled += count;
  }
  return filled;
}

std::size_t Source::read(std::span<char> into) {
  const std::size_t known = peeked_.copy(into.data(), into.size(), peeked_read_);
  peeked_read_ += known;
  return known + produce_all(into.subspan(known));
}

std::string_view Source::peek(std::size_t count) {
  peeked_.erase(0, std::exchange(peeked_read_, 0));
  if (const std::size_t known = peeked_.size(); known < count) {
    peeked_.resize(count);
    peeked_.resize(known + produce_all(std::span(peeked_).subspan(known)));
  }
  return std::string_view(peeked_).substr(0, count);
}

std::string Source::read_rest() {
  std::string bytes;
  std::string piece(1 << 16, '\0');
  while (const std::size_t count = read(piece)) {
    bytes.append(piece, 0, count);
    if (bytes.size() > kMaxUnpackedBytes) {
      refuse(name_, "unpacks to more than the limit of {}. Unpack it first.",
             counted(kMaxUnpackedBytes, "byte"));
    }
  }
  return bytes;
}

SourcePtr file_source(const std::filesystem::path& path, std::string name) {
  return std::make_unique<FileSource>(path, std::move(name));
}

SourcePtr memory_source(std::string name, std::string_view bytes) {
  return std::make_unique<MemorySource>(std::move(name), bytes);
}

void check_expansion(const std::string& name, std::size_t packed, std::size_t unpacked) {
  if (unpacked > kFreeExpansionBytes + packed * kMaxExpansion) {
    refuse(name,
           "unpacks to more than {} times its size, which is the limit. If it really is a table, "
           "give it uncompressed.",
           kMaxExpansion);
  }
}

}  // namespace svmrce
