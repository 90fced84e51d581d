#pragma once

#include "study/model.hpp"

namespace svmrce {

/// A short checksum of each sample's panel values, by which a model knows its training samples
/// again. `values` are samples x features after the transform, and `columns` says where the
/// model's features are in them.
///
/// A sample with few distinct values gets `kNoIndex`: another could have the same by chance, and
/// they could be found again by trying all.
Indices sample_fingerprints(const Model& model, const Matrix& values, IndexSpan columns);

}  // namespace svmrce
