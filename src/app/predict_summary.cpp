#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/predict_job.hpp"

namespace svmrce {
namespace {

nlohmann::ordered_json validation_json(const Validation& validation) {
  const auto count = [](double samples) { return static_cast<std::size_t>(samples); };
  const Confusion& confusion = validation.confusion;
  nlohmann::ordered_json json{{"true_positives", count(confusion.true_positives)},
                              {"false_negatives", count(confusion.false_negatives)},
                              {"false_positives", count(confusion.false_positives)},
                              {"true_negatives", count(confusion.true_negatives)}};
  for (const Metric metric : kMetrics) {
    const Estimate& estimate = validation.performance[metric];
    json["performance"][std::string(name_of(metric))] = {{"mean", as_written(estimate.mean)},
                                                         {"low", as_written(estimate.low)},
                                                         {"high", as_written(estimate.high)}};
  }
  return json;
}

std::string validation_text(const PredictResult& result, const Validation& validation) {
  const Confusion& confusion = validation.confusion;
  std::string text = fmt::format(
      "Against the table's labels, {} of {} {} and {} of {} {} are right (95% intervals):\n",
      confusion.true_positives, confusion.true_positives + confusion.false_negatives,
      result.positive, confusion.true_negatives,
      confusion.true_negatives + confusion.false_positives, result.negative);
  for (const Metric metric : kMetrics) {
    const Estimate& estimate = validation.performance[metric];
    text += fmt::format("  {:<18} {:.3f}  ({:.3f} to {:.3f})\n", name_of(metric), estimate.mean,
                        estimate.low, estimate.high);
  }
  return text;
}

}  // namespace

std::string prediction_json(const PredictResult& result) {
  nlohmann::ordered_json json{{"positive", result.positive},
                              {"negative", result.negative},
                              {"validation", nullptr},
                              {"notes", result.notes}};
  if (result.validation) json["validation"] = validation_json(*result.validation);
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string prediction_text(const PredictResult& result) {
  const auto called = [&](const std::string& label) {
    return std::ranges::count_if(result.sheet.rows, [&](const std::vector<Cell>& row) {
      return std::get<std::string>(row[1]) == label;
    });
  };
  return fmt::format("Predicted {} {} (the positive class) and {} {}.\n{}", called(result.positive),
                     result.positive, called(result.negative), result.negative,
                     result.validation ? validation_text(result, *result.validation) : "");
}

}  // namespace svmrce
