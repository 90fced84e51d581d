#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/settings.hpp"
#include "io/results/sheet.hpp"
#include "io/table.hpp"
#include "study/predict/predict.hpp"

namespace svmrce {

struct PredictResult {
  std::string positive;
  std::string negative;
  /// `sample,predicted,probability,decision`, in the table's order. The probability is that of the
  /// positive class.
  Sheet sheet;
  /// Where the table labels samples of both of the model's classes.
  std::optional<Validation> validation;
  Notes notes;
};

/// Classifies the samples of `table`. No fault of its labels stops the prediction.
PredictResult predict_table(const Model& model, const Table& table, const Settings& settings);
PredictResult predict_file(const Model& model, const std::filesystem::path& path,
                           const Settings& settings);

/// An object of `positive`, `negative`, `validation` (or null) and `notes`.
std::string prediction_json(const PredictResult& result);

/// How many samples went to each class, and the validation. It leaves out the notes.
std::string prediction_text(const PredictResult& result);

}  // namespace svmrce
