#include "io/bytes/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Walks an archive's entries, and reads the one that it stands at.
class ZipCursor final : public Source {
 public:
  explicit ZipCursor(const InputFile& file) : Source(file.name()), packed_bytes_(file.size()) {
    archive_read_support_format_zip_seekable(archive_.get());
    const auto& image = file.image();
    check(image ? archive_read_open_memory(archive_.get(), image->data(), image->size())
                : archive_read_open_filename(archive_.get(), file.location().c_str(), 1 << 16));
  }

  /// The next entry's name and size.
  std::optional<std::pair<std::string, std::size_t>> advance() {
    archive_entry* entry = nullptr;
    if (check(archive_read_next_header(archive_.get(), &entry)) == ARCHIVE_EOF) return std::nullopt;
    const char* path = archive_entry_pathname(entry);
    return std::pair(path ? path : "", static_cast<std::size_t>(archive_entry_size(entry)));
  }

 private:
  std::size_t produce(std::span<char> into) override {
    const la_ssize_t count = archive_read_data(archive_.get(), into.data(), into.size());
    if (count < 0) fail();
    check_expansion(name(), packed_bytes_, unpacked_bytes_ += static_cast<std::size_t>(count));
    return static_cast<std::size_t>(count);
  }

  int check(int status) const {
    if (status < ARCHIVE_WARN) fail();
    return status;
  }

  [[noreturn]] void fail() const {
    refuse(name(),
           "is cut off or damaged: its zip container cannot be read. Copy or save it again.");
  }

  std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  std::size_t packed_bytes_;
  std::size_t unpacked_bytes_ = 0;
};

}  // namespace

Zip::Zip(const InputFile& file) : file_(file) {
  ZipCursor cursor(file);
  while (auto entry = cursor.advance()) sizes_.insert(std::move(*entry));
}

std::size_t Zip::size_of(const std::string& entry) const {
  return has(entry) ? sizes_.at(entry) : 0;
}

SourcePtr Zip::open(const std::string& entry) const {
  check_expansion(name(), file_.size(), size_of(entry));
  auto cursor = std::make_unique<ZipCursor>(file_);
  while (const auto found = cursor->advance()) {
    if (found->first == entry) return cursor;
  }
  refuse(name(), "is damaged: its part {} is missing. Save it again.", in_quotes(entry));
}

}  // namespace svmrce
