#include "io/formats/formats.hpp"

#include "io/formats/count_files.hpp"
#include "io/formats/delimited.hpp"
#include "io/formats/h5ad.hpp"
#include "io/formats/knime.hpp"
#include "io/formats/text_formats.hpp"
#include "io/formats/workbook.hpp"
#include "io/question.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kTellingLines = 100;

[[noreturn]] void refuse_archive(const InputFile& file) {
  refuse(file.name(),
         "is not a table that can be read here. If it is a zip archive, unpack it; if "
         "it is a spreadsheet, save it as .xlsx or CSV.");
}

Table read_zipped_values(const InputFile& file, const InputOptions& options,
                         const SampleCounter& count_known) {
  const Zip zip(file);
  Table table;
  if (is_workbook(zip)) {
    Notes notes;
    Grid grid = read_value_sheet(zip, options, notes);
    table = understand(grid, options, count_known);
    table.notes.insert(table.notes.begin(), notes.begin(), notes.end());
    table.format = "Excel workbook";
  } else if (is_knime_table(zip)) {
    Grid grid(file.name(), options);
    read_knime(zip, grid);
    table = understand(grid, options, count_known, Orientation::samples_in_rows);
    table.format = "KNIME table";
  } else {
    refuse_archive(file);
  }
  return table;
}

Table read_text_values(LineReader& lines, const InputOptions& options,
                       const SampleCounter& count_known) {
  while (lines.ahead(1) == "\n") lines.next();
  const std::string_view head = lines.ahead(kTellingLines);
  if (is_soft(head)) return read_soft(lines, options);
  if (is_series_matrix(head)) return read_series_matrix(lines, options);
  if (is_gct(head)) return read_gct(lines, options);
  if (is_arff(head)) return read_arff(lines, options);
  if (is_star(head)) return read_count_file(lines, options);
  if (is_cls(head))
    refuse(lines.name(), "is a CLS file of labels. Give the GCT file, and this one with --labels.");

  const bool is_feature_counts = head.starts_with("# Program:featureCounts");
  Grid grid(lines.name(), options);
  read_delimited(lines, options.decimal, grid);
  Table table = understand(grid, options, count_known);
  table.format = is_feature_counts ? "featureCounts" : "delimited text";
  return table;
}

}  // namespace

Table read_values(InputFile& file, const InputOptions& options, const SampleCounter& count_known) {
  if (file.kind() == InputFile::Kind::hdf5) return read_h5ad(file);
  if (file.kind() == InputFile::Kind::zip) return read_zipped_values(file, options, count_known);
  LineReader lines = file.lines(options.encoding);
  return read_text_values(lines, options, count_known);
}

SampleSheet read_sample_sheet(InputFile& file, const std::string& encoding,
                              bool also_holds_values) {
  if (file.kind() != InputFile::Kind::text) {
    return sheet_of_grid(also_holds_values ? read_name_sheet(Zip(file), true)
                                           : read_names(file, encoding));
  }
  LineReader lines = file.lines(encoding);
  const std::string_view head = lines.ahead(kTellingLines);
  if (is_cls(head)) return read_cls(lines);
  if (is_series_matrix(head)) return sheet_of_series(read_series_samples(lines));
  return sheet_of_grid(read_names(lines));
}

Grid read_names(LineReader& lines) {
  // GEO's platform files have these before the table.
  while (lines.ahead(1).find_first_of("^!") == 0 || lines.ahead(2).starts_with("#ID = ")) {
    do {
      lines.next();
    } while (lines.ahead(1).starts_with('#'));
  }
  Grid grid(lines.name());
  read_delimited(lines, DecimalMark::point, grid);
  return grid;
}

Grid read_names(InputFile& file, const std::string& encoding) {
  if (file.kind() == InputFile::Kind::text) {
    LineReader lines = file.lines(encoding);
    return read_names(lines);
  }
  if (file.kind() != InputFile::Kind::zip) refuse_archive(file);
  const Zip zip(file);
  if (is_workbook(zip)) return read_name_sheet(zip, false);
  if (!is_knime_table(zip)) refuse_archive(file);
  Grid grid(file.name());
  read_knime(zip, grid);
  return grid;
}

}  // namespace svmrce
