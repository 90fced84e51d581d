#include <fmt/format.h>

#include "app/predict_job.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"
#include "io/model/model_file.hpp"
#include "io/results/output_file.hpp"

namespace svmrce {
namespace {

void check_prediction_file(const Arguments& arguments, const InputOptions& input) {
  namespace fs = std::filesystem;
  const fs::path& out = arguments.out;
  if (fs::is_directory(out) || !fs::is_directory(fs::absolute(out).parent_path())) {
    throw InputError(
        fmt::format("{}: --out must name a file in a folder that exists, such as predictions.csv.",
                    out.string()));
  }
  for (const fs::path& read :
       {arguments.inputs.front(), arguments.model, arguments.model / "model.json",
        fs::path(input.labels), fs::path(input.annotation)}) {
    if (std::error_code absent; fs::equivalent(out, read, absent)) {
      throw InputError(fmt::format("{} is an input. Choose another name for --out.", out.string()));
    }
  }
  refuse_to_overwrite(out, arguments.force);
}

}  // namespace

int predict_command(const Arguments& arguments) {
  const Settings settings = make_settings(Command::predict, arguments.options);
  const bool to_file = !arguments.out.empty();
  if (to_file) check_prediction_file(arguments, settings.input);

  PredictResult result;
  Execution(settings.threads).run([&] {
    result = predict_file(read_model(arguments.model), arguments.inputs.front(), settings);
  });

  if (to_file) {
    write_file(arguments.out, to_csv(result.sheet));
  } else {
    print_text(stdout, to_csv(result.sheet));
  }
  for (const std::string& note : result.notes) {
    if (note.starts_with("Warning")) {
      print_text(stderr, note + '\n');
    } else if (!arguments.quiet) {
      print_notes({note});
    }
  }
  if (to_file || !arguments.quiet) print_text(to_file ? stdout : stderr, prediction_text(result));
  return 0;
}

}  // namespace svmrce
