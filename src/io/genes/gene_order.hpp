#pragma once

#include "core/dataset.hpp"
#include "io/table.hpp"
#include "prepare/options.hpp"

namespace svmrce {

/// Decides which features form one gene, and fills `features`, `gene_of_feature`, `genes` and
/// `symbols`. Returns the table's columns in the data set's order.
Indices order_genes(const Table& table, Merge merge, Dataset& data);

}  // namespace svmrce
