#pragma once

#include "io/layout/grid.hpp"
#include "io/table.hpp"

namespace svmrce {

/// What a file of its own says of the samples.
struct SampleSheet {
  std::string source;
  /// The first cell of each is its heading, or belongs to a sample if the sheet has no header.
  std::vector<Names> columns;
  /// A CLS file, which has no identifiers and goes by the order of the samples.
  bool is_by_position = false;
  Notes notes = {};
  Origin origin = Origin::user;
};

SampleSheet sheet_of_grid(const Grid& grid);
SampleSheet sheet_of_series(const Table& table);

/// How many of `names` the sheet has rows for.
std::size_t count_in_sheet(const SampleSheet& sheet, const Names& names);

/// Adds the sheet's columns to the table's annotations.
void join_sheet(const SampleSheet& sheet, Table& table);

}  // namespace svmrce
