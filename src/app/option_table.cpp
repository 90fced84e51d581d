#include <fmt/format.h>

#include <algorithm>

#include "app/option.hpp"
#include "app/option_parsing.hpp"
#include "app/option_values.hpp"

// The setting at `path`, to read or to write.
#define SVMRCE_SETTING(path) ([](auto& settings) -> auto& { return settings.path; })

namespace svmrce {
namespace {

OptionValue flag_at(auto field) {
  return {OptionKind::flag, "",
          [=](Settings& s, const std::string& text) { field(s) = parse_flag(text); },
          [=](const Settings& s) { return field(s) ? "true" : "false"; }};
}

OptionValue text_at(auto field, std::string placeholder, OptionKind kind = OptionKind::text) {
  return {kind, std::move(placeholder),
          [=](Settings& s, const std::string& text) { field(s) = text; },
          [=](const Settings& s) { return field(s); }};
}

OptionValue file_at(auto field) { return text_at(field, "FILE", OptionKind::file); }

// A numeric option whose default lies outside its bounds is off until it is given.
OptionValue bounded_at(auto field, OptionKind kind, auto parse, auto least, auto most) {
  return {kind,
          kind == OptionKind::integer ? "N" : "X",
          [=](Settings& s, const std::string& text) { field(s) = parse(text, least, most); },
          [=](const Settings& s) { return field(s) < least ? "" : fmt::format("{}", field(s)); },
          {},
          static_cast<double>(least),
          static_cast<double>(most)};
}

OptionValue integer_at(auto field, std::uint64_t least, std::uint64_t most) {
  return bounded_at(field, OptionKind::integer, parse_integer, least, most);
}

OptionValue number_at(auto field, double least, double most) {
  return bounded_at(field, OptionKind::number, parse_number, least, most);
}

OptionValue choice_at(auto field) {
  using Enum = std::remove_reference_t<decltype(field(std::declval<Settings&>()))>;
  return {OptionKind::choice, "",
          [=](Settings& s, const std::string& text) {
            field(s) = static_cast<Enum>(parse_choice(text, choices_of<Enum>()));
          },
          [=](const Settings& s) { return std::string(name_of(field(s))); }, choices_of<Enum>()};
}

struct OptionSection {
  std::string title;
  std::vector<Command> commands;  // For the options that name none of their own.
  std::vector<Option> options;
};

std::vector<OptionSection> option_sections() {
  using enum Command;
  const std::vector studies{run, compare, tune};
  const std::vector datasets{run, compare, tune, inspect};
  const std::vector all{run, compare, tune, inspect, predict};
  // clang-format off
  return {
    {"Classes and patients", all, {
      {"labels", file_at(SVMRCE_SETTING(input.labels)),
       "A sample sheet or CLS file that gives each sample's class"},
      {"class-column", text_at(SVMRCE_SETTING(input.class_column), "NAME"),
       "The column, row or annotation that holds the classes"},
      {"class-from-name", text_at(SVMRCE_SETTING(input.class_from_name), "REGEX"),
       "Take the class from the part of each sample's name that matches"},
      {"positive", text_at(SVMRCE_SETTING(input.positive), "LABEL,..."),
       "The labels of the positive class; 'each' runs every class against the rest"},
      {"negative", text_at(SVMRCE_SETTING(input.negative), "LABEL,..."),
       "The labels of the negative class"},
      {"patient-column", text_at(SVMRCE_SETTING(input.patient_column), "NAME"),
       "Keep each patient's samples on one side of every split; 'none' turns that off"},
      {"batch-column", text_at(SVMRCE_SETTING(input.batch_column), "NAME"),
       "Check whether batch alone explains the classes", datasets},
    }},
    {"Method", studies, {
      {"method", choice_at(SVMRCE_SETTING(procedure.select.method)),
       "How genes are selected", {run, tune}},
      {"methods", methods_value(),
       "The methods to compare; each is tested against the first", {compare}},
      {"panel", panels_value(),
       "Genes in the panel (compare takes a list); auto chooses inside each training part"},
      {"weights", weights_value(),
       "What a cluster's score rewards: balanced, R1 to R6, or a mix such as sen=0.3,spe=0.7"},
      {"objective", objective_value(),
       "The aim of --search and --panel auto; sensitivity@specificity=0.9 also sets the threshold"},
      {"presets", flag_at(SVMRCE_SETTING(presets)),
       "Evaluate the weights R1 to R6", {tune}},
      {"sweep", flag_at(SVMRCE_SETTING(sweep)),
       "Move the weight from specificity to sensitivity in steps of 0.1", {tune}},
      {"search", flag_at(SVMRCE_SETTING(search)),
       "Choose the weights inside each training part", {tune}},
      {"groups", file_at(SVMRCE_SETTING(input.groups)),
       "Gene sets for the method 'groups': GMT, or a table of pairs", datasets},
      {"network", file_at(SVMRCE_SETTING(input.network)),
       "Interactions for the method 'network': SIF, or an edge list", datasets},
      {"combine", flag_at(SVMRCE_SETTING(procedure.select.combine)),
       "Make the panel of the best and smallest combination of the last ten clusters"},
    }},
    {"Evaluation", studies, {
      {"iterations", integer_at(SVMRCE_SETTING(study.splits.iterations), 1, 100'000),
       "Random splits into training and held-out samples"},
      {"test-fraction", number_at(SVMRCE_SETTING(study.splits.test_fraction), 0.01, 0.9),
       "The share of patients that each random split holds out"},
      {"folds", integer_at(SVMRCE_SETTING(study.splits.folds), 2, 1000),
       "Use cross-validation with this many folds in place of random splits"},
      {"repeats", integer_at(SVMRCE_SETTING(study.splits.repeats), 1, 1000),
       "Repeats of the cross-validation"},
      {"split-column", text_at(SVMRCE_SETTING(input.split_column), "NAME"),
       "A column of 'train' and 'test' that fixes the test set", datasets},
      {"leave-batch-out", flag_at(SVMRCE_SETTING(study.splits.leave_batch_out)),
       "Hold out one batch at a time"},
      {"permutations", integer_at(SVMRCE_SETTING(study.permutations), 0, 100'000),
       "Rerun everything this many times on shuffled labels, for a p-value"},
      {"seed", integer_at(SVMRCE_SETTING(study.seed), 0, std::uint64_t{1} << 53),
       "The same seed gives the same results"},
    }},
    {"Reading", all, {
      {"sheet", text_at(SVMRCE_SETTING(input.sheet), "NAME"),
       "The worksheet of an Excel file"},
      {"orientation", choice_at(SVMRCE_SETTING(input.orientation)),
       "Which way the table lies"},
      {"ignore", names_value(&InputOptions::ignore),
       "Columns or rows that are neither genes nor samples"},
      {"keep", names_value(&InputOptions::keep),
       "Columns or rows that are genes or samples, though they look like annotation"},
      {"decimal", choice_at(SVMRCE_SETTING(input.decimal)),
       "The decimal mark of numbers in a text file"},
      {"encoding", text_at(SVMRCE_SETTING(input.encoding), "NAME"),
       "The encoding of a text file that is not Unicode, such as windows-1252"},
      {"strand", choice_at(SVMRCE_SETTING(input.strand)),
       "Which of STAR's columns of counts to read"},
      {"annotation", file_at(SVMRCE_SETTING(input.annotation)),
       "A table that maps probes to gene symbols"},
      {"genes", file_at(SVMRCE_SETTING(genes)),
       "Study only the genes in this list, or in this table of a cohort to be predicted", studies},
    }},
    {"Preparing", studies, {
      {"transform", choice_at(SVMRCE_SETTING(prepare.transform)),
       "The scale to put the values on"},
      {"impute", choice_at(SVMRCE_SETTING(prepare.impute)),
       "Fill missing values by the training median, or by local least squares"},
      {"merge", choice_at(SVMRCE_SETTING(prepare.merge)),
       "What to do with repeated identifiers and the probes of one gene", datasets},
      {"normalize", choice_at(SVMRCE_SETTING(prepare.normalize)),
       "mad centres each sample on its median and scales it by its median absolute deviation"},
      {"filter", filter_value(),
       "Genes that pass the t-test filter in each training part"},
      {"undersample", flag_at(SVMRCE_SETTING(study.undersample)),
       "Cut the larger class of each training part to at most twice the smaller"},
      {"standardize-cohort", flag_at(SVMRCE_SETTING(predict.standardize_cohort)),
       "Scale each gene on the new cohort itself, as for data from another platform", {predict}},
      {"keep-scale", flag_at(SVMRCE_SETTING(predict.keep_scale)),
       "Prepare the values as in training, even if they seem to be on another scale", {predict}},
    }},
    {"Elimination", studies, {
      {"clusters", clusters_value(),
       "The number of clusters at each level"},
      {"drop", drop_value(),
       "Drop this many groups, or this share, at each level, starting from the first of --clusters"},
      {"inner-folds", integer_at(SVMRCE_SETTING(procedure.select.inner_folds), 2, 100),
       "Folds of the cross-validation that scores a cluster"},
      {"inner-repeats", integer_at(SVMRCE_SETTING(procedure.select.inner_repeats), 1, 100),
       "Repeats of that cross-validation"},
      {"inner-test-fraction", number_at(SVMRCE_SETTING(procedure.select.inner_test_fraction), 0.01, 0.9),
       "Score on --inner-repeats random splits that hold out this share, in place of folds"},
      {"ec-max-k", integer_at(SVMRCE_SETTING(procedure.select.ec_max_k), 2, 200),
       "The largest k of the method 'ec'"},
      {"ec-distance", integer_at(SVMRCE_SETTING(procedure.select.ec_distance), 0, 200),
       "How many k-means runs of 'ec' may part two genes of one group"},
    }},
    {"Classifier", studies, {
      {"learner", choice_at(SVMRCE_SETTING(procedure.select.learner.learner)),
       "The classifier that scores clusters and predicts"},
      {"cost", number_at(SVMRCE_SETTING(procedure.select.learner.cost), 1e-6, 1e6),
       "The cost C of an error on a training sample"},
      {"plain-cost", flag_at(SVMRCE_SETTING(procedure.select.learner.plain_cost)),
       "Neither divide C by the number of genes nor balance it between the classes"},
      {"trees", integer_at(SVMRCE_SETTING(procedure.select.learner.trees), 1, 10'000),
       "Trees in a random forest"},
    }},
    {"Running", all, {
      {.name = "threads", .value = integer_at(SVMRCE_SETTING(threads), 0, 4096),
       .help = "The most threads to use; 0 uses every core", .changes_results = false},
    }},
  };
  // clang-format on
}

}  // namespace

std::vector<Option> options_of(Command command) {
  std::vector<Option> options;
  for (OptionSection& section : option_sections()) {
    for (Option& option : section.options) {
      if (option.commands.empty()) option.commands = section.commands;
      option.section = section.title;
      if (std::ranges::count(option.commands, command) > 0) options.push_back(std::move(option));
    }
  }
  return options;
}

}  // namespace svmrce
