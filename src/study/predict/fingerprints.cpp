#include "study/predict/fingerprints.hpp"

#include <bit>
#include <cmath>
#include <set>

#include "core/checksum.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kFewestDistinctValues = 5;

/// Rounded to 12 binary places, as a logarithm's last ones differ between processors.
std::uint32_t leading_bits(float value) {
  return std::isnan(value) ? kNoIndex : (std::bit_cast<std::uint32_t>(value + 0.0F) + 1024) >> 11;
}

}  // namespace

Indices sample_fingerprints(const Model& model, const Matrix& values, IndexSpan columns) {
  Indices panel;
  for (const ModelGene& gene : model.panel) {
    for (const Index feature : features_in_use(model, gene.gene)) panel.push_back(columns[feature]);
  }
  Indices fingerprints;
  for (std::size_t s = 0; s < values.rows(); ++s) {
    std::vector<std::uint32_t> bits;
    for (const Index column : panel) bits.push_back(leading_bits(values(s, column)));
    const bool is_telling = std::set(bits.begin(), bits.end()).size() >= kFewestDistinctValues;
    const auto fingerprint = static_cast<Index>(checksum(std::as_bytes(std::span(bits))) >> 33);
    fingerprints.push_back(is_telling ? fingerprint : kNoIndex);
  }
  return fingerprints;
}

}  // namespace svmrce
