#include "io/labels/found_sheets.hpp"

#include <algorithm>
#include <utility>

#include "io/formats/formats.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/named_files.hpp"
#include "io/question.hpp"
#include "io/text/levels.hpp"

namespace svmrce {
namespace {

/// Another spelling of the labels is no dispute; another of the table's own labels is.
void refuse_dispute(const Table& table, const Annotation& own, const Annotation& found,
                    const std::string& sheet) {
  const Levels levels = levels_of(own.values);
  if (!forms_groups(levels) || heading_kind(own.name) == Heading::sample_detail) return;
  for (std::size_t s = 0; s < own.values.size(); ++s) {
    const std::string &ours = own.values[s], &theirs = found.values[s];
    if (ours.empty() || ours == theirs || !levels.contains(theirs)) continue;
    throw Question(
        fmt::format("{}: under {}, sample {} has {}, but {} beside it says {}. Correct one of "
                    "them, or prefer the sheet by naming it with --labels.",
                    table.source, in_quotes(own.name), in_quotes(sample_names(table)[s]),
                    in_quotes(ours), sheet, in_quotes(theirs)),
        "labels", {});
  }
}

void join_found_sheet(const SampleSheet& sheet, Table& table) {
  const std::string name = in_quotes(std::filesystem::path(sheet.source).filename().string());
  table.notes.push_back(
      fmt::format("The sample sheet {} was found beside the data, and used.", name));
  std::vector<Annotation> own = std::exchange(table.annotations, {});
  join_sheet(sheet, table);
  std::map<std::string, std::size_t> places;
  for (const Annotation& column : own) places.emplace(plain_key(column.name), &column - own.data());
  for (Annotation& found : table.annotations) {
    if (const auto twin = places.find(plain_key(found.name)); twin != places.end()) {
      refuse_dispute(table, own[twin->second], found, name);
    } else {
      found.from_sheet = false;
      if (found.origin == Origin::user) found.origin = Origin::found_sheet;
      own.push_back(std::move(found));
    }
  }
  table.annotations = std::move(own);
}

}  // namespace

void join_sheets_beside(Table& table, const InputOptions& options) {
  const std::filesystem::path path = table.source;
  for (const std::string ending : {".cls", ".samples.csv"}) {
    // CLS goes by position, and a table in another format may have been sorted since.
    if (ending == ".cls" && !table.format.starts_with("GCT")) continue;
    const auto beside = path.parent_path() / (data_name(path) + ending);
    if (!is_regular_file(location_of(beside, options))) continue;
    InputFile file = open_input(beside, options);
    join_found_sheet(read_sample_sheet(file, options.encoding), table);
  }
}

void join_sheet_among(const std::vector<std::filesystem::path>& count_files, Table& table,
                      const InputOptions& options) {
  std::vector<SampleSheet> sheets;
  for (const auto& path : visible_files_in(table.source, options)) {
    if (std::ranges::binary_search(count_files, path) ||
        file_size(location_of(path, options)) > kMaxFoundSheetBytes)
      continue;
    try {
      InputFile file = open_input(path, options);
      SampleSheet sheet = read_sample_sheet(file, options.encoding);
      if (2 * count_in_sheet(sheet, table.samples) > table.samples.size())
        sheets.push_back(std::move(sheet));
    } catch (const InputError&) {
      continue;  // Logs and the like.
    }
  }
  if (sheets.size() == 1) join_found_sheet(sheets[0], table);
}

}  // namespace svmrce
