#pragma once

#include "io/table.hpp"

namespace svmrce {

// Sample sheets that the user did not name. They add to a table's annotations, and overrule none.

/// Joins a.samples.csv to the table a.csv and the like, and a.cls to a.gct.
void join_sheets_beside(Table& table, const InputOptions& options);

/// Joins the one file among a folder's count files that describes their samples.
void join_sheet_among(const std::vector<std::filesystem::path>& count_files, Table& table,
                      const InputOptions& options);

}  // namespace svmrce
