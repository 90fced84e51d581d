#include "study/requirements.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/listed.hpp"
#include "resample/splits.hpp"
#include "select/rank_weights.hpp"
#include "study/choice.hpp"

namespace svmrce {
namespace {

bool is_nested(const Study& study) {
  return std::ranges::any_of(study.procedures, needs_nested_folds);
}

void check_class_sizes(const Dataset& data, const Study& study) {
  const std::size_t minimum = fewest_patients(study);
  for (const bool positive : {true, false}) {
    const std::size_t patients = patients_in_class(data.subjects, positive);
    if (patients >= minimum) continue;
    throw InputError(fmt::format(
        "The class '{}' has {}, and the minimum is {}{}. Add samples, or merge classes "
        "with --positive and --negative.",
        positive ? data.positive : data.negative, counted(patients, "patient"), minimum,
        is_nested(study) ? " when a panel size, weights or a threshold are chosen from the data"
                         : ""));
  }
}

bool treats_classes_differently(const Procedure& procedure) {
  const Metric aim = procedure.objective.metric;
  const bool one_sided_aim = aim == Metric::sensitivity || aim == Metric::specificity ||
                             aim == Metric::precision || aim == Metric::f_measure;
  return one_sided_aim || procedure.search_weights ||
         (scores_groups(procedure.select.method) && favours_a_class(procedure.select.weights));
}

}  // namespace

std::size_t fewest_patients(const Study& study) { return is_nested(study) ? 6 : 4; }

void check_requirements(const Dataset& data, const Study& study) {
  check_class_sizes(data, study);
  for (const Procedure& procedure : study.procedures) {
    if (data.positive_is_guess && treats_classes_differently(procedure)) {
      throw InputError(fmt::format(
          "These rank weights or this objective treat the classes differently, and the labels do "
          "not say which of '{}' and '{}' is the positive one. Choose it with --positive.",
          data.negative, data.positive));
    }
    check_knowledge(procedure.select.method, data.knowledge);
  }
}

}  // namespace svmrce
