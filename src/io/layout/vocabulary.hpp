#pragma once

#include <string_view>

#include "io/input_options.hpp"

namespace svmrce {

/// What a heading says of the column or row under it.
enum class Heading {
  unknown,
  index,
  any_id,
  sample_id,
  gene_id,
  symbol,
  gene_detail,  ///< Length, chromosome, description and the like.
  total,
  class_label,
  likely_class,
  patient,
  batch,
  sample_detail,  ///< Age, sex and the like.
};

Heading heading_kind(std::string_view heading);

constexpr bool names_lines(Heading kind) {
  return kind >= Heading::any_id && kind <= Heading::symbol;
}
constexpr bool names_classes(Heading kind) {
  return kind == Heading::class_label || kind == Heading::likely_class;
}
constexpr bool describes_samples(Heading kind) {
  return kind == Heading::sample_id || kind >= Heading::class_label;
}
constexpr bool describes_genes(Heading kind) {
  return kind >= Heading::gene_id && kind <= Heading::gene_detail;
}

/// Whether a word of the heading is one that clinical measurements have, such as "survival".
bool has_clinical_word(std::string_view heading);

/// Whether the name is that of a row or column of totals.
inline bool names_total(std::string_view name) {
  return name.starts_with("__") || heading_kind(name) == Heading::total;
}

/// The headings that the options name as classes, patients, batches or splits.
Names named_annotations(const InputOptions& options);

/// Whether the name follows a common scheme for genes or probes.
bool looks_like_gene(std::string_view name);
/// Whether the name follows a common scheme for samples.
bool looks_like_sample(std::string_view name);

}  // namespace svmrce
