// Which files a call names, and what to call them.

#include <algorithm>

#include "io/formats/count_files.hpp"
#include "io/limits.hpp"
#include "io/named_files.hpp"
#include "io/table.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

constexpr std::string_view kTableEndings =
    "csv tsv txt tab xlsx xlsm soft gct arff h5ad table counts";

std::string ending_of(const std::filesystem::path& name) {
  const std::string ending = lowered(name.extension().string());
  return ending.empty() ? ending : ending.substr(1);
}

/// Sample sheets and notes lie among the tables. One is passed over only if its name and its
/// content both say so; anything else is read, and reported if it is bad.
bool is_side_file(const std::filesystem::path& path, const InputOptions& options) {
  for (const auto* named :
       {&options.labels, &options.annotation, &options.groups, &options.network}) {
    if (are_same_file(path, *named, options)) return true;
  }
  const std::string name = lowered(data_name(path));
  if (is_one_of(name, "readme license licence manifest")) return true;
  const bool is_named_so =
      has_word(name,
               "samples samplesheet sheet batches labels design target targets annotation "
               "metadata coldata pheno phenotype phenotypes clinical clinicalmatrix");
  if (!is_named_so || file_size(location_of(path, options)) > kMaxFoundSheetBytes) return false;
  try {
    InputOptions as_sheet;
    as_sheet.orientation = Orientation::samples_in_rows;
    as_sheet.encoding = options.encoding;
    as_sheet.stored_files = options.stored_files;
    const Table table = read_table(path, as_sheet);
    const bool has_text = !table.annotations.empty();
    return has_text && table.features.size() < 4 * table.annotations.size() + 10;
  } catch (const InputError& error) {
    return std::string_view(error.what()).find("sample sheet") != std::string_view::npos;
  }
}

bool is_table_name(const std::filesystem::path& name) {
  if (ending_of(name) != "gz") return is_one_of(ending_of(name), kTableEndings);
  // Xena's files have no ending of their own.
  return !is_one_of(ending_of(name.stem()), "cls gmt sif chip annot tar fastq fq cel gtf");
}

}  // namespace

std::vector<std::filesystem::path> list_inputs(const std::vector<std::filesystem::path>& paths,
                                               const InputOptions& options) {
  std::vector<std::filesystem::path> inputs;
  for (const auto& path : paths) {
    if (!is_folder(path, options) || count_files_in(path, options).size() >= 2) {
      inputs.push_back(path);
      continue;
    }
    const std::size_t known = inputs.size();
    for (const auto& file : visible_files_in(path, options)) {
      if (is_table_name(file) && !is_side_file(file, options)) inputs.push_back(file);
    }
    if (inputs.size() == known) {
      refuse(path.string(), "the folder holds no expression tables (files ending in {}).",
             fmt::join(pieces_of(kTableEndings, " "), ", "));
    }
  }
  return inputs;
}

std::string data_name(const std::filesystem::path& path) {
  std::filesystem::path name = path.lexically_normal();
  if (name == "." || name.filename() == "..") name = absolute(name).lexically_normal();
  name = (name.has_filename() ? name : name.parent_path()).filename();
  if (ending_of(name) == "gz") name = name.stem();
  if (is_one_of(ending_of(name), kTableEndings)) name = name.stem();
  return name.string();
}

}  // namespace svmrce
