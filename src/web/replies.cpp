#include "web/replies.hpp"

#include "app/option.hpp"
#include "app/predict_job.hpp"
#include "core/build_info.hpp"
#include "core/parallel.hpp"
#include "io/inspection.hpp"
#include "io/model/model_file.hpp"
#include "io/question.hpp"
#include "select/rank_weights.hpp"
#include "web/json.hpp"

namespace svmrce {
namespace {

WebJson json_of_problem(const std::exception& error) {
  const auto* question = dynamic_cast<const Question*>(&error);
  return {{"message", error.what()},
          {"option", question ? WebJson(question->option()) : WebJson()},
          {"answers", question ? question->answers() : Names()}};
}

WebJson json_of_options(Command command) {
  WebJson json = WebJson::array();
  for (const Option& option : options_of(command)) {
    json.push_back({{"name", option.name},
                    {"kind", name_of(option.value.kind)},
                    {"help", option.help},
                    {"section", option.section},
                    {"standard", option.default_text()},
                    {"choices", option.value.choices}});
  }
  return json;
}

WebJson json_of_rows(const Sheet& sheet) {
  WebJson json = WebJson::array();
  for (const auto& row : sheet.rows) {
    WebJson& object = json.emplace_back();
    for (std::size_t c = 0; c < row.size(); ++c) {
      std::visit([&](const auto& cell) { object[sheet.columns[c]] = cell; }, row[c]);
    }
  }
  return json;
}

}  // namespace

std::string setup_reply(const Store& store) {
  WebJson json{{"version", version()},
               {"folder", store.folder().string()},
               {"upload_limit", kMaxUploadBytes},
               {"weights", kWeightNames}};
  for (const std::string_view command : names_of(Command{})) {
    json["options"][std::string(command)] = json_of_options(*enum_named<Command>(command));
  }
  for (const WeightPreset& preset : kWeightPresets) {
    json["presets"][std::string(preset.name)] = std::vector(
        preset.weights.values.begin(), preset.weights.values.begin() + kWeightNames.size());
  }
  for (const std::string_view method : names_of(Method{})) {
    if (scores_groups(*enum_named<Method>(method))) json["weighted_methods"].push_back(method);
  }
  return web_text(json);
}

std::string upload_reply(const Store& store, const std::string& id) {
  return web_text({{"id", id}, {"name", store.upload(id).name}});
}

std::string inspection_reply(const Store& store, const Form& form) {
  const NamedForm named = with_file_names(form, store);
  const Settings& settings = named.settings;
  WebJson json = WebJson::array();
  for (const std::filesystem::path& path : named.inputs) {
    try {
      Execution(settings.threads).run([&] {
        json.push_back(WebJson::parse(inspection_json(read_table(path, settings.input),
                                                      settings.input, settings.prepare.merge)));
      });
    } catch (const InputError& error) {
      json.push_back({{"file", path.string()}, {"problem", json_of_problem(error)}});
    }
  }
  return web_text(json);
}

std::string prediction_reply(const Store& store, const Form& form) {
  if (form.command != Command::predict) throw InputError("This is not a form for predict.");
  const NamedForm named = with_file_names(form, store);
  if (named.inputs.size() > 1) throw InputError("Give one table of new samples at a time.");
  const Upload model_file = store.upload(form.model);
  try {
    const Model model = read_model(model_file.path, model_file.name);
    const Settings& settings = named.settings;
    PredictResult result;
    Execution(settings.threads).run([&] {
      result = predict_file(model, named.inputs.front(), settings);
    });
    WebJson json = WebJson::parse(prediction_json(result));
    json["predictions"] = json_of_rows(result.sheet);
    json["csv"] = to_csv(result.sheet);
    return web_text(json);
  } catch (const InputError& error) {
    return web_text({{"problem", json_of_problem(error)}});
  }
}

std::string problem_reply(const std::exception& error) { return web_text(json_of_problem(error)); }

}  // namespace svmrce
