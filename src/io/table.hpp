#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/matrix.hpp"
#include "io/input_options.hpp"

namespace svmrce {

/// Where an annotation stood, as far as that bears on whether it is meant as the class.
enum class Origin {
  user,
  geo,         ///< Deposited with the data, whatever is studied now.
  found_sheet  ///< A sample sheet that lay beside the data, and was not named.
};

/// Something said of each sample, such as its class or patient. Empty text is missing.
struct Annotation {
  std::string name;
  Names values;
  bool from_sheet = false;  ///< From `InputOptions::labels`, which outranks the table's own.
  Origin origin = Origin::user;
};

/// What any reader gets from a file, in the file's order, with no class chosen yet.
struct Table {
  std::string source;  ///< The file, as messages name it.
  Matrix values;       ///< Samples x features. NaN where missing.
  Names samples;       ///< Empty if the file has no identifiers.
  Names features;      ///< May repeat. "feature 1" and so on if the file names none.
  Names symbols;       ///< Per feature; empty if unknown.
  std::vector<Annotation> annotations;
  Notes notes;

  std::string format;  ///< Such as "GCT 1.2".
  Orientation orientation = Orientation::samples_in_rows;
  /// `symbols` come from `InputOptions::annotation`, so that the probes of a symbol are one gene.
  bool symbols_are_genes = false;
  Names ignored;  ///< What `InputOptions::ignore` removed.
};

/// The samples' identifiers or, if they have none, names that tell their place in the file.
Names sample_names(const Table& table);

/// Reads a file of any supported format, or a folder of per-sample count files, and joins the
/// sample sheet and the probe annotation to it. Needs no classes.
Table read_table(const std::filesystem::path& path, const InputOptions& options);

/// The data sets that `paths` name: a folder stands for the expression files in it, unless it is
/// itself one data set of per-sample count files.
std::vector<std::filesystem::path> list_inputs(const std::vector<std::filesystem::path>& paths,
                                               const InputOptions& options);

/// A path's file name without its endings: "colon" for "data/colon.csv.gz".
std::string data_name(const std::filesystem::path& path);

}  // namespace svmrce
