#pragma once

#include <memory>

#include "prepare/prepared_data.hpp"
#include "study/outer_splits.hpp"
#include "study/split_result.hpp"

namespace svmrce {

/// A study of one data set, cut into tasks: first each split, then each split again for every
/// permutation of the labels. A task's result depends on the plan and its number alone, so tasks
/// may run in any order, on any thread or machine.
class Plan {
 public:
  /// Throws `InputError`, before any fitting, if the study cannot be done on these data.
  Plan(Dataset data, const PrepareOptions& options, Study study);

  const std::shared_ptr<const PreparedData>& data() const { return data_; }
  const Study& study() const { return study_; }
  const OuterSplits& splits() const { return splits_; }
  /// Of the values as read, their names, classes, patients, batches and prior knowledge.
  const std::string& data_checksum() const { return data_checksum_; }
  const Notes& notes() const { return notes_; }

  std::size_t tasks() const { return splits_.size() * (1 + study_.permutations); }
  SplitResult run(std::size_t task) const;

 private:
  Study study_;
  std::string data_checksum_;
  Notes notes_;
  std::shared_ptr<const PreparedData> data_;
  OuterSplits splits_;
};

}  // namespace svmrce
