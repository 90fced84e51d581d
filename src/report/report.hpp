#pragma once

#include <string>
#include <vector>

#include "io/results/output_file.hpp"
#include "io/results/sheet.hpp"
#include "study/results.hpp"

namespace svmrce {

/// `report.html`, `figures/*.svg` and `results.xlsx`. `command` repeats the run.
std::vector<OutputFile> report_files(const Results& results, const std::vector<Sheet>& sheets,
                                     const std::string& command);

/// The answer, for the terminal.
std::string summary_text(const Results& results);

/// The bytes of an `.xlsx` file with a worksheet for each sheet. Names are made to fit Excel's
/// rules, and a table with too many rows goes on in further worksheets.
std::string workbook_of(const std::vector<Sheet>& sheets);

/// `report.html` and `figures/*.svg` across data sets, each of which has its own report at
/// `DATASET/report.html`. The columns are: of `comparison`, `dataset`, those of
/// `comparison.csv`, `positive` and `negative`; of `mean_ranks`,
/// `method,panel,mean_rank,auc,mean_effectiveness,datasets`; of `failures`, `dataset,message`.
std::vector<OutputFile> overview_files(const Sheet& comparison, const Sheet& mean_ranks,
                                       const Sheet& failures);

/// The SVG of held-out performance against level. It needs no style sheet or script.
std::string levels_chart(const std::vector<LevelSummary>& levels);

}  // namespace svmrce
