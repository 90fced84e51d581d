#include "app/progress.hpp"

#include <fmt/format.h>

namespace svmrce {
namespace {

std::string rough_duration(double seconds) {
  if (seconds < 90) return fmt::format("{:.0f} s", seconds);
  if (seconds < 5400) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

std::string fitting_text(const Progress& progress) {
  std::string text = fmt::format("{} of {} splits", progress.done, progress.total);
  if (progress.done == progress.resumed || progress.done == progress.total) return text;
  const double each = progress.elapsed.count() / (progress.done - progress.resumed);
  return text + fmt::format(", {} left", rough_duration(each * (progress.total - progress.done)));
}

}  // namespace svmrce
