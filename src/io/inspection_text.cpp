// The inspection, for the terminal.

#include <nlohmann/json.hpp>

#include "io/inspection.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

std::string describe_samples(const nlohmann::json& json) {
  const auto text = [&](const char* key) { return json[key].get<std::string>(); };
  std::string lines;
  if (!json["class_column"].is_null()) {
    lines += fmt::format("Classes     {}, from {}\n", listed(json["classes"].get<Levels>()),
                         in_quotes(text("class_column")));
  }
  if (!json["positive"].is_null()) {
    lines += fmt::format("Positive    {}, against {}\n", in_quotes(text("positive")),
                         in_quotes(text("negative")));
  }
  const nlohmann::json& patients = json["patients"];
  lines += patients.is_null()
               ? "Patients    none is known to repeat\n"
               : fmt::format("Patients    {}, of whom {} have several samples, from {}\n",
                             patients["count"].dump(), patients["repeated"].dump(),
                             in_quotes(patients["column"].get<std::string>()));
  if (!json["batches"].is_null())
    lines += fmt::format("Batches     {}\n", listed(json["batches"].get<Levels>()));
  return lines;
}

std::string describe_columns(const nlohmann::json& json) {
  std::string candidates;
  Names others;
  for (const nlohmann::json& column : json["columns"]) {
    const auto name = column["name"].get<std::string>();
    if (column["class_candidate"].get<bool>()) {
      candidates +=
          fmt::format("  {}: {}\n", in_quotes(name), listed(column["levels"].get<Levels>(), 6));
    } else {
      others.push_back(name);
    }
  }
  return (candidates.empty() ? "" : "\nColumns that could be the class:\n" + candidates) +
         (others.empty() ? ""
                         : fmt::format("\nOther annotations: {}\n", listed_in_quotes(others, 12)));
}

}  // namespace

std::string inspection_text(const Table& table, const InputOptions& options, Merge merge) {
  const nlohmann::json json = nlohmann::json::parse(inspection_json(table, options, merge));
  const auto count = [&](const char* group, const char* key) {
    return json[group][key].get<std::size_t>();
  };
  std::string text = fmt::format(
      "File        {} ({})\nShape       {} and {}; {} in rows\n", table.source, table.format,
      counted(table.values.rows(), "sample"), counted(table.values.columns(), "gene"),
      table.orientation == Orientation::genes_in_rows ? "genes" : "samples");
  text += describe_samples(json);
  text +=
      fmt::format("Values      {} to {}, {}; automatic transform: {}\n",
                  json["scale"]["min"].dump(), json["scale"]["max"].dump(),
                  json["scale"]["kind"].get<std::string>(), json["transform"].get<std::string>());
  text += count("missing", "cells") == 0
              ? "Missing     none\n"
              : fmt::format("Missing     {}, in {} ({} without any value)\n",
                            counted(count("missing", "cells"), "value"),
                            counted(count("missing", "genes"), "gene"),
                            count("missing", "empty_genes"));
  text += count("repeats", "identifiers") == 0
              ? "Repeats     none\n"
              : fmt::format("Repeats     {} share {}, such as {}\n",
                            counted(count("repeats", "features"), "feature"),
                            counted(count("repeats", "identifiers"), "identifier"),
                            listed_in_quotes(json["repeats"]["examples"].get<Names>()));
  if (json["merged_genes"].is_number() && json["merged_genes"] != json["genes"]) {
    text += fmt::format("Merged      into {}, by the {} in each sample\n",
                        counted(json["merged_genes"].get<std::size_t>(), "gene"), name_of(merge));
  }
  text += describe_columns(json);
  if (!json["notes"].empty()) text += "\nNotes:\n";
  for (const nlohmann::json& note : json["notes"])
    text += fmt::format("  {}\n", note.get<std::string>());
  if (json.contains("problem"))
    text += fmt::format("\nBefore a run: {}\n", json["problem"]["message"].get<std::string>());
  return text;
}

}  // namespace svmrce
