#include "study/plan.hpp"

#include <fmt/format.h>

#include "core/checksum.hpp"
#include "resample/permutation.hpp"
#include "study/evaluation.hpp"
#include "study/replicates.hpp"
#include "study/requirements.hpp"

namespace svmrce {
namespace {

std::string dataset_checksum(const Dataset& data) {
  std::uint64_t sum = 0;
  const auto add = [&](const auto& values) {
    sum = checksum(std::as_bytes(std::span(values)), sum);
  };
  for (std::size_t sample = 0; sample < data.values.rows(); ++sample) add(data.values.row(sample));
  for (const std::string& gene : data.genes) add(gene);
  for (const std::string& sample : data.samples) add(sample);
  add(data.gene_of_feature);
  add(data.subjects.labels);
  add(data.subjects.patients);
  add(data.batches);
  add(data.fixed_test);
  for (const GeneSet& set : data.knowledge.sets) add(set.genes);
  for (const Indices& neighbours : data.knowledge.neighbours) add(neighbours);
  return fmt::format("xxh3:{:016x}", sum);
}

Study checked(Study study, const Dataset& data) {
  check_requirements(data, study);
  return study;
}

std::shared_ptr<const PreparedData> prepared(Dataset data, const PrepareOptions& options,
                                             const Study& study, Notes& notes) {
  const auto ready = std::make_shared<PreparedData>(std::move(data), options);
  join_replicates(*ready, fewest_patients(study), notes);
  return ready;
}

}  // namespace

Plan::Plan(Dataset data, const PrepareOptions& options, Study study)
    : study_(checked(std::move(study), data)),
      data_checksum_(dataset_checksum(data)),
      data_(prepared(std::move(data), options, study_, notes_)),
      splits_(data_->dataset(), study_.splits, notes_) {}

SplitResult Plan::run(std::size_t task) const {
  const std::size_t permutation = task / splits_.size();
  const std::size_t index = task % splits_.size();
  const Seed seed = Seed(study_.seed) / permutation;

  Subjects subjects = data_->dataset().subjects;
  if (permutation > 0) {
    subjects.labels = permuted_labels(subjects, splits_.blocks(), seed / "labels");
  }
  const Split split = splits_.at(index, subjects, seed / "splits");
  const TrainingPart part(*data_, subjects, split, study_.undersample, seed / "fit" / index);
  if (permutation > 0) return {{}, {evaluate_panel_only(part, study_.procedures.front())}};
  return {split.test, evaluate(part, study_.procedures)};
}

}  // namespace svmrce
