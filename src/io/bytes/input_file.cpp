#include "io/bytes/input_file.hpp"

#include "io/text/words.hpp"

namespace svmrce {
namespace {

void refuse_foreign_format(const std::string& name, std::string_view start) {
  using namespace std::string_view_literals;
  constexpr std::string_view kFromR = "an R data file. Export the table with write.csv";
  constexpr std::pair<std::string_view, std::string_view> kSignatures[] = {
      {"\xD0\xCF\x11\xE0", "an old or password-protected workbook. Save it as plain .xlsx"},
      {"RDX2\n", kFromR},
      {"RDX3\n", kFromR},
      {"X\n\0\0"sv, kFromR},
      {"BZh9", "compressed with bzip2. Unpack it first"},
      {"\xFD\x37zXZ", "compressed with xz. Unpack it first"},
      {"\x28\xB5\x2F\xFD", "compressed with zstd. Unpack it first"},
      {"\x1F\x8B", "gzipped twice. Unpack it once"},
      {"%PDF", "a PDF document. Give the table itself"},
      {"%%MatrixMarket", "a Matrix Market file. Convert it to .h5ad"},
      {"<!DOCTYPE html", "a web page, as a failed download leaves. Download the table again"},
      {"<html", "a web page, as a failed download leaves. Download the table again"},
      {"version https://git-lfs", "a Git LFS pointer. Download the file that it stands for"},
  };
  for (const auto& [signature, advice] : kSignatures) {
    if (start.starts_with(signature)) refuse(name, "is {}.", advice);
  }
  if (start.size() > 262 && start.substr(257, 6) == "ustar\0"sv) {
    refuse(name, "is a tar archive. Unpack it, and give the folder.");
  }
}

}  // namespace

InputFile::InputFile(const std::filesystem::path& path)
    : InputFile(file_source(path, path), path) {}

InputFile::InputFile(const std::string& name, std::string_view bytes)
    : InputFile(memory_source(name, bytes), {}) {}

InputFile::InputFile(SourcePtr raw, std::filesystem::path location)
    : name_(raw->name()), location_(std::move(location)) {
  const bool is_seekable = is_regular_file(location_) && !is_gzip(*raw);
  source_ = gunzipped(std::move(raw));
  const std::string_view start = source_->peek(512);
  refuse_foreign_format(name_, start);
  if (start.starts_with("PK\3\4")) kind_ = Kind::zip;
  if (start.starts_with("\x89HDF")) kind_ = Kind::hdf5;
  if (kind_ != Kind::text && !is_seekable) image_ = source_->read_rest();
}

LineReader InputFile::lines(const std::string& encoding) {
  return LineReader(as_utf8(std::move(source_), encoding));
}

std::size_t InputFile::size() const {
  return image_ ? image_->size() : std::filesystem::file_size(location_);
}

}  // namespace svmrce
