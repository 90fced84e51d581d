#pragma once

#include <optional>

#include "io/bytes/line_reader.hpp"

namespace svmrce {

/// An opened file, gunzipped if need be. Its first bytes tell its kind, whatever its name.
class InputFile {
 public:
  enum class Kind { text, zip, hdf5 };

  explicit InputFile(const std::filesystem::path& path);
  /// `raw` gives the bytes of the file at `location`, which is empty if they are not on disk.
  InputFile(SourcePtr raw, std::filesystem::path location);
  /// `bytes` must outlive the file.
  InputFile(const std::string& name, std::string_view bytes);

  const std::string& name() const { return name_; }
  const std::filesystem::path& location() const { return location_; }
  Kind kind() const { return kind_; }

  /// Of a text file; once only.
  LineReader lines(const std::string& encoding);

  /// Zip and HDF5 need random access. They are read from disk, unless this holds their bytes.
  const std::optional<std::string>& image() const { return image_; }
  std::size_t size() const;

 private:
  std::string name_;
  std::filesystem::path location_;
  Kind kind_ = Kind::text;
  SourcePtr source_;
  std::optional<std::string> image_;
};

}  // namespace svmrce
