#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "study/model.hpp"

namespace svmrce {

inline constexpr std::string_view kModelFormat = "svmrce-model";
/// Rises when an earlier program would misread a model.
inline constexpr std::size_t kModelFormatVersion = 1;

/// The text of `model.json`. Reading it back gives every number exactly.
std::string model_json(const Model& model);

/// The model in `text`, checked so that predicting with it is safe. Throws `InputError`, naming
/// `source`, for anything else.
Model parse_model(std::string_view text, const std::string& source);

/// Reads a model file, or the `model.json` of a result folder. Messages call it `name`, if given.
Model read_model(const std::filesystem::path& path, std::string name = {});

}  // namespace svmrce
