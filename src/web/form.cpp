#include "web/form.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "app/option.hpp"
#include "core/error.hpp"
#include "io/formats/count_files.hpp"

namespace svmrce {
namespace {

constexpr const char* kCountsFolder = "counts";

/// The files as one folder, if each holds one sample's counts, which makes them one data set.
InputOptions as_count_folder(const Names& ids, const Store& store) {
  if (ids.size() < 2) return {};
  InputOptions folder;
  for (const std::string& id : ids) {
    const auto [name, path] = store.upload(id);
    const auto [entry, is_new] =
        folder.stored_files.emplace(fmt::format("{}/{}", kCountsFolder, name), path);
    if (entry->second == path) continue;
    throw InputError(fmt::format("Two of the files are called {}. Remove or rename one.", name));
  }
  return count_files_in(kCountsFolder, folder).size() > 1 ? folder : InputOptions();
}

}  // namespace

NamedForm with_file_names(const Form& form, const Store& store) {
  if (form.data.empty()) throw InputError("Add a file of expression values.");
  NamedForm named;
  auto files = as_count_folder(form.data, store).stored_files;
  const auto add = [&](const std::string& id) {
    const auto [name, path] = store.upload(id);
    named.names[id] = name;
    std::string unused = name;
    for (int copy = 2; files.emplace(unused, path).first->second != path; ++copy) {
      unused = fmt::format("folder-{}/{}", copy, name);
    }
    return unused;
  };

  if (files.empty()) {
    for (const std::string& id : form.data) named.inputs.emplace_back(add(id));
  } else {
    named.inputs = {kCountsFolder};
    for (const std::string& id : form.data) named.names[id] = store.upload(id).name;
  }
  const std::vector<Option> options = options_of(form.command);
  OptionValues values = form.options;
  for (auto& [name, text] : values) {
    // Only the declared spelling passes, so that no option of a file goes unrecognised.
    const auto option = std::ranges::find(options, name, &Option::name);
    if (option == options.end()) {
      throw InputError(fmt::format("{} has no option '{}'.", name_of(form.command), name));
    }
    if (option->value.kind == OptionKind::file && !text.empty()) text = add(text);
  }
  named.settings = make_settings(form.command, values);
  named.settings.input.stored_files = std::move(files);
  return named;
}

}  // namespace svmrce
