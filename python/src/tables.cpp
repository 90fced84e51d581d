// Tables from files and from Python's memory.

#include "bindings.hpp"
#include "io/finish_table.hpp"
#include "io/formats/formats.hpp"
#include "io/formats/h5ad.hpp"
#include "io/labels/sample_facts.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/question.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

using SampleRows = nb::ndarray<const float, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
/// With any strides, so that a DataFrame's columns need no copy.
using FrameNumbers = nb::ndarray<const double, nb::ndim<2>, nb::device::cpu>;
using NamedColumns = std::vector<std::pair<std::string, Names>>;

/// A matrix of samples by features, in which nothing is left to guess.
Table table_of_matrix(const std::string& source, const SampleRows& values, Names samples,
                      Names features, const NamedColumns& of_samples,
                      const NamedColumns& of_features) {
  Table table;
  table.source = source;
  table.values = Matrix(values.shape(0), values.shape(1));
  for (std::size_t r = 0; r < values.shape(0); ++r) {
    std::copy_n(values.data() + r * values.shape(1), values.shape(1), table.values.row(r).data());
  }
  table.samples = std::move(samples);
  table.features = std::move(features);
  for (std::size_t f = table.features.size(); f < values.shape(1); ++f) {
    table.features.push_back(place_name("feature", f));
  }
  for (const auto& [name, cells] : of_samples) {
    table.annotations.push_back(annotation_of(name, cells));
  }
  for (const auto& [name, cells] : of_features) {
    if (table.symbols.empty() && heading_kind(name) == Heading::symbol) {
      table.symbols = annotation_of("", cells).values;
    }
  }
  refuse_infinities(table);
  return table;
}

/// A DataFrame, understood as its CSV file would be. `texts` holds the columns of text by their
/// place in `header`, and `numbers` the others.
Table table_of_frame(const std::string& source, const Names& header,
                     const std::map<std::size_t, Names>& texts, const FrameNumbers& numbers,
                     const Request& request, const std::vector<SampleSheet>& sheets) {
  Grid grid(source, request.settings.input);
  grid.start_row(1);
  for (const std::string& heading : header) grid.add_text(heading);
  grid.end_row();
  const auto cells = numbers.view();
  for (std::size_t row = 0; row < numbers.shape(0); ++row) {
    grid.start_row(row + 2);
    auto text = texts.begin();
    for (std::size_t column = 0, number = 0; column < header.size(); ++column) {
      if (text != texts.end() && text->first == column) {
        grid.add_text((text++)->second.at(row));
      } else {
        grid.add_double(cells(row, number++));
      }
    }
    grid.end_row();
  }
  SampleCounter count_known;
  if (!sheets.empty()) {
    count_known = [&](const Names& names) { return count_in_sheet(sheets.front(), names); };
  }
  return understand(grid, request.settings.input, count_known, Orientation::samples_in_rows);
}

nb::ndarray<nb::numpy, const float> values_view(const Table& table) {
  const Matrix& values = table.values;
  return {values.row(0).data(),
          {values.rows(), values.columns()},
          nb::find(table),
          {static_cast<std::int64_t>(values.stride()), 1}};
}

NamedColumns annotation_columns(const Table& table) {
  NamedColumns columns;
  for (const Annotation& column : table.annotations) {
    columns.emplace_back(column.name, column.values);
  }
  return columns;
}

/// Each is empty where the table does not tell.
std::pair<Names, Names> classes_and_patients(const Table& table, const Request& request) {
  const InputOptions& input = request.settings.input;
  const SampleFacts facts(table, input);
  const Fact* patients = facts.patients();
  std::pair<Names, Names> found{{}, patients != nullptr ? patients->values : Names()};
  try {
    found.first = facts.classes().values;
  } catch (const Question&) {
    if (!input.class_column.empty()) throw;
  }
  return found;
}

}  // namespace

void bind_tables(nb::module_& module) {
  nb::class_<SampleSheet>(module, "SampleSheet")
      .def("__init__", [](SampleSheet* self, std::string source, std::vector<Names> columns) {
        new (self) SampleSheet{std::move(source), std::move(columns)};
      });
  module.def("read_sample_sheet", [](const Request& request) {
    InputFile file(request.settings.input.labels);
    return read_sample_sheet(file, request.settings.input.encoding);
  });

  nb::class_<Table>(module, "Table")
      .def(nb::init<const Table&>())
      .def_rw("source", &Table::source)
      .def_ro("features", &Table::features)
      .def_ro("symbols", &Table::symbols)
      .def_ro("notes", &Table::notes)
      .def_prop_ro("samples", sample_names)
      .def_prop_ro("values", values_view)
      .def_prop_ro("annotations", annotation_columns)
      .def("classes_and_patients", classes_and_patients)
      .def("join", [](Table& table, const SampleSheet& sheet) { join_sheet(sheet, table); })
      .def("annotate",
           [](Table& table, const std::string& name, const Names& values) {
             std::erase_if(table.annotations, [&](const auto& old) { return old.name == name; });
             table.annotations.emplace_back(annotation_of(name, values)).from_sheet = true;
           })
      .def("finish", [](Table& table, const Request& request) {
        finish_table(table, request.settings.input);
      });

  module.def("table_of_matrix", table_of_matrix, WithoutGil());
  module.def("table_of_frame", table_of_frame, WithoutGil());
  module.def(
      "read_table",
      [](const std::filesystem::path& path, const Request& request) {
        return read_table(path, request.settings.input);
      },
      WithoutGil());
}

}  // namespace svmrce
