#pragma once

#include <vector>

#include "app/settings.hpp"
#include "app/task_pool.hpp"
#include "io/results/output_file.hpp"
#include "io/results/sheet.hpp"
#include "study/results.hpp"

namespace svmrce {

/// The study of one data set.
struct Analysis {
  Results results;
  std::vector<Sheet> sheets;
  std::string summary_json;
  std::string command_line;
};

/// `inputs` are the files as the command that repeats the study should name them.
Analysis analyse(Dataset data, Command command, const Names& inputs, const Settings& settings,
                 const Observer& observer, const TaskPool& pool = fit_on_threads,
                 Checkpoint* checkpoint = nullptr);

/// All the files of its result folder.
std::vector<OutputFile> files_of(const Analysis& analysis);

}  // namespace svmrce
