#include "study/predict_features.hpp"

#include <cmath>

#include "prepare/transform.hpp"

namespace svmrce {

Indices columns_in_use(const FeatureMatch& match, std::size_t columns) {
  Indices used;
  std::vector<bool> seen_column(columns), seen_source(match.sources.size());
  for (const Index source : match.source_of_feature) {
    if (source == kNoIndex || seen_source[source]) continue;
    seen_source[source] = true;
    for (const Index column : match.sources[source]) {
      if (!seen_column[column]) used.push_back(column);
      seen_column[column] = true;
    }
  }
  return used;
}

Matrix transformed_features(const Cohort& cohort, const FeatureMatch& match, IndexSpan columns,
                            Transform transform, Merge merge) {
  Matrix values = cohort.values.subset(first_indices(cohort.values.rows()), columns);
  apply_transform(transform, values);
  Indices place(cohort.values.columns());
  for (Index c = 0; c < columns.size(); ++c) place[columns[c]] = c;

  Matrix features(values.rows(), match.source_of_feature.size());
  std::vector<float> repeats, of_source(match.sources.size());
  for (std::size_t s = 0; s < values.rows(); ++s) {
    for (std::size_t source = 0; source < of_source.size(); ++source) {
      repeats.clear();
      for (const Index column : match.sources[source]) repeats.push_back(values(s, place[column]));
      of_source[source] = merged(merge, repeats);
    }
    for (Index f = 0; f < features.columns(); ++f) {
      features(s, f) = match.lacks(f) ? NAN : of_source[match.source_of_feature[f]];
    }
  }
  return features;
}

}  // namespace svmrce
