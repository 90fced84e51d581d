#include "web/run.hpp"

#include "core/error.hpp"
#include "web/json.hpp"

namespace svmrce {
namespace {

template <class Enum>
Enum enum_in(const WebJson& json) {
  if (const auto value = enum_named<Enum>(json.get<std::string>())) return *value;
  throw InputError(web_text(json) + " is not known here.");
}

Form form_in(const WebJson& json) {
  return {enum_in<Command>(json.at("command")), json.at("data").get<Names>(),
          json.value("options", OptionValues()), json.value("model", "")};
}

WebJson json_of_run(const Run& run) {
  return {{"format", kRunFormat},
          {"id", run.id},
          {"created", run.created},
          {"state", name_of(run.state)},
          {"crashes", run.crashes},
          {"form",
           {{"command", name_of(run.form.command)},
            {"data", run.form.data},
            {"options", run.form.options}}},
          {"names", run.names},
          {"title", run.title},
          {"command_line", run.command_line},
          {"messages", run.messages}};
}

Run unreadable_run(const std::string& id, const std::string& why) {
  Run run;
  run.id = id;
  run.state = RunState::failed;
  run.title = "Unreadable run";
  run.messages = {why};
  return run;
}

}  // namespace

Form parse_form(std::string_view json) {
  try {
    return form_in(WebJson::parse(json));
  } catch (const WebJson::exception& error) {
    throw InputError(std::string("The request is not a form: ") + error.what());
  }
}

std::string run_record(const Run& run) { return web_text(json_of_run(run)) + '\n'; }

Run parse_run_record(const std::string& id, std::string_view json) {
  try {
    const WebJson record = WebJson::parse(json);
    if (record.at("format").get<int>() > kRunFormat) {
      return unreadable_run(id, "A later version of svmrce made this run. Update to open it.");
    }
    return {id,
            record.at("created").get<std::int64_t>(),
            enum_in<RunState>(record.at("state")),
            record.at("crashes").get<int>(),
            form_in(record.at("form")),
            record.at("names").get<decltype(Run::names)>(),
            record.at("title").get<std::string>(),
            record.at("command_line").get<std::string>(),
            record.at("messages").get<Names>()};
  } catch (const std::exception&) {
    return unreadable_run(id, "The record of this run, runs/" + id + "/run.json, is damaged.");
  }
}

std::string runs_json(const std::vector<Run>& runs) {
  WebJson json = WebJson::array();
  for (const Run& run : runs) json.push_back(json_of_run(run));
  return web_text(json);
}

std::string run_view_json(const RunView& view) {
  WebJson json = json_of_run(view.run);
  json["progress"] = {{"stage", name_of(view.progress.stage)},
                      {"dataset", view.progress.dataset},
                      {"done", view.progress.done},
                      {"total", view.progress.total},
                      {"fitting", fitting_text(view.progress)},
                      {"curve", view.curve}};
  json["results"] = "/results/" + view.results_key + "/";
  json["files"] = view.files;
  return web_text(json);
}

}  // namespace svmrce
