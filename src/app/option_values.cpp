#include "app/option_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <numeric>

#include "app/option_parsing.hpp"
#include "core/error.hpp"
#include "select/rank_weights.hpp"

namespace svmrce {
namespace {

constexpr std::uint64_t kMostGenes = 10'000'000;

// Runs `parse`, and answers any failure with the whole grammar, not just the piece that failed.
OptionValue grammar(std::string placeholder, std::string expected,
                    decltype(OptionValue::parse) parse, decltype(OptionValue::show) show) {
  auto explained = [parse = std::move(parse), expected = std::move(expected)](
                       Settings& settings, const std::string& text) {
    try {
      parse(settings, text);
    } catch (const InputError&) {
      throw InputError(expected);
    }
  };
  return {OptionKind::text, std::move(placeholder), std::move(explained), std::move(show)};
}

void require_grammar(bool holds) {
  if (!holds) throw InputError("");
}

template <class Parse>
auto parse_distinct(const std::string& text, Parse parse) {
  std::vector<decltype(parse(text))> values;
  for (const std::string& item : parse_list(text)) {
    if (std::ranges::count(values, parse(item)) == 0) values.push_back(parse(item));
  }
  require_grammar(!values.empty());
  return values;
}

template <class Values, class Show>
std::string show_list(const Values& values, Show show) {
  Names texts;
  for (const auto& value : values) texts.emplace_back(show(value));
  return boost::join(texts, ",");
}

// "name=value" as its two sides.
std::pair<std::string, std::string> split_once(const std::string& text, char separator) {
  const std::size_t at = text.find(separator);
  require_grammar(at != std::string::npos);
  return {text.substr(0, at), text.substr(at + 1)};
}

Metric parse_metric(const std::string& text) {
  Names names = choices_of<Metric>();
  names.insert(names.end(), kWeightNames.begin(), kWeightNames.end());
  return kMetrics[parse_choice(text, names) % kMetrics.size()];
}

RankWeights parse_weights(const std::string& text) {
  for (const WeightPreset& preset : kWeightPresets) {
    if (boost::iequals(boost::trim_copy(text), preset.name)) return preset.weights;
  }
  RankWeights weights;
  for (const std::string& term : parse_list(text)) {
    const auto [name, value] = split_once(term, '=');
    const Metric metric = parse_metric(name);
    require_grammar(metric <= Metric::auc && weights[metric] == 0);
    weights[metric] = parse_number(value, 0, 1e9);
  }
  const double sum = std::accumulate(weights.values.begin(), weights.values.end(), 0.0);
  require_grammar(sum > 0);
  for (double& weight : weights.values) weight /= sum;
  return weights;
}

Objective parse_objective(const std::string& text) {
  if (text.find('@') == std::string::npos) return {parse_metric(text), {}};
  const auto [aim, requirement] = split_once(text, '@');
  const auto [held, value] = split_once(requirement, '=');
  const Objective objective{parse_metric(aim), parse_number(value, 0.01, 1)};
  require_grammar(
      (objective.metric == Metric::sensitivity || objective.metric == Metric::specificity) &&
      parse_metric(held) == objective.held());
  return objective;
}

}  // namespace

OptionValue names_value(Names InputOptions::*names) {
  return {OptionKind::text, "NAME,...",
          [=](Settings& s, const std::string& text) { s.input.*names = parse_list(text); },
          [=](const Settings& s) { return boost::join(s.input.*names, ","); }};
}

OptionValue filter_value() {
  return grammar(
      "N|none", "a number of genes, or none",
      [](Settings& s, const std::string& text) {
        s.prepare.filter = boost::iequals(text, "none") ? 0 : parse_integer(text, 1, kMostGenes);
      },
      [](const Settings& s) {
        return s.prepare.filter == 0 ? "none" : std::to_string(s.prepare.filter);
      });
}

OptionValue panels_value() {
  return grammar(
      "N|auto", "a number of genes, or auto",
      [](Settings& s, const std::string& text) {
        s.panels = parse_distinct(text, [](const std::string& item) -> std::size_t {
          return boost::iequals(item, "auto") ? kAutoPanel : parse_integer(item, 1, kMostGenes);
        });
      },
      [](const Settings& s) {
        return show_list(s.panels, [](std::size_t panel) {
          return panel == kAutoPanel ? "auto" : std::to_string(panel);
        });
      });
}

OptionValue methods_value() {
  OptionValue value = grammar(
      "METHOD,...", "a list of " + boost::join(choices_of<Method>(), ", "),
      [](Settings& s, const std::string& text) {
        s.methods = parse_distinct(text, [](const std::string& item) {
          return static_cast<Method>(parse_choice(item, choices_of<Method>()));
        });
      },
      [](const Settings& s) { return show_list(s.methods, name_of<Method>); });
  value.choices = choices_of<Method>();
  return value;
}

OptionValue clusters_value() {
  return grammar(
      "N,...", "falling numbers of clusters, such as 50,20,10,5,1",
      [](Settings& s, const std::string& text) {
        const auto counts = parse_distinct(text, [](const std::string& item) -> std::size_t {
          return parse_integer(item, 1, 100'000);
        });
        require_grammar(std::ranges::is_sorted(counts, std::greater()));
        s.procedure.select.clusters = counts;
      },
      [](const Settings& s) {
        return fmt::format("{}", fmt::join(s.procedure.select.clusters, ","));
      });
}

OptionValue drop_value() {
  return grammar(
      "N|N%", "a number of groups, such as 1, or a share, such as 10%",
      [](Settings& s, const std::string& text) {
        DropRule& rule = s.procedure.select.drop = {};
        if (text.find_first_of("%.") != std::string::npos) {
          rule.fraction = parse_number(text, 0.001, 0.99);
        } else if (!text.empty()) {
          rule.count = parse_integer(text, 1, 100'000);
        }
      },
      [](const Settings& s) {
        const DropRule& rule = s.procedure.select.drop;
        if (rule.fraction > 0) return fmt::format("{:.12g}%", 100 * rule.fraction);
        return rule.count > 0 ? std::to_string(rule.count) : "";
      });
}

OptionValue weights_value() {
  return grammar(
      "W",
      "balanced, one of R1 to R6, or a mix such as sen=0.3,spe=0.7 of acc, sen, spe, fm, auc and "
      "prec, none negative and not all 0",
      [](Settings& s, const std::string& text) {
        s.procedure.select.weights = parse_weights(text);
      },
      [](const Settings& s) { return weights_text(s.procedure.select.weights); });
}

OptionValue objective_value() {
  return grammar(
      "AIM",
      fmt::format("a metric ({}), sensitivity@specificity=0.9 or specificity@sensitivity=0.9",
                  fmt::join(names_of(Metric{}), ", ")),
      [](Settings& s, const std::string& text) { s.procedure.objective = parse_objective(text); },
      [](const Settings& s) {
        const Objective& aim = s.procedure.objective;
        if (!aim.required) return std::string(name_of(aim.metric));
        return fmt::format("{}@{}={}", name_of(aim.metric), name_of(aim.held()), *aim.required);
      });
}

}  // namespace svmrce
