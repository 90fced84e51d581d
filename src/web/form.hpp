#pragma once

#include "app/settings.hpp"
#include "web/store.hpp"

namespace svmrce {

/// A command as the page asks for it. Every file, in `options` too, is the id of an upload.
struct Form {
  Command command = Command::run;
  Names data;
  OptionValues options;
  std::string model;  ///< For `predict`.
};

/// A form as a user of the command line would give it, with each file under its own name. The
/// names are no paths: they lead to the uploads through `InputOptions::stored_files`.
struct NamedForm {
  std::vector<std::filesystem::path> inputs;
  Settings settings;
  std::map<std::string, std::string> names;  ///< Of the uploads, by id.
};

/// Throws `InputError` for an unknown upload or a wrong option.
NamedForm with_file_names(const Form& form, const Store& store);

}  // namespace svmrce
