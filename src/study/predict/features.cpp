#include "study/predict/features.hpp"

#include "core/parallel.hpp"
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
  Indices place(cohort.values.columns());
  for (Index c = 0; c < columns.size(); ++c) place[columns[c]] = c;
  Matrix features(cohort.values.rows(), match.source_of_feature.size());
  parallel_for(features.rows(), [&](std::size_t s) {
    Matrix sample = cohort.values.subset(Indices{static_cast<Index>(s)}, columns);
    apply_transform(transform, sample);
    std::vector<float> repeats;
    for (Index f = 0; f < features.columns(); ++f) {
      repeats.clear();
      if (!match.lacks(f)) {
        for (const Index column : match.sources[match.source_of_feature[f]])
          repeats.push_back(sample(0, place[column]));
      }
      features(s, f) = repeats.size() == 1 ? repeats[0] : merged(merge, repeats);
    }
  });
  return features;
}

}  // namespace svmrce
