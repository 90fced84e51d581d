#pragma once

#include "io/table.hpp"

namespace svmrce {

/// Cuts `table` to the genes that `file` names. That is another table, of which only the names
/// count, or any list.
void keep_listed_genes(const std::string& file, const InputOptions& input, Table& table);

}  // namespace svmrce
