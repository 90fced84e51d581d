#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace svmrce {

void print_text(std::FILE* stream, std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, '?');
  fmt::print(stream, "{}", text);
  std::fflush(stream);
}

void print_notes(const Notes& notes) {
  for (const std::string& note : notes) print_text(stderr, "Note: " + note + '\n');
}

ProgressDisplay::ProgressDisplay() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressDisplay::clear() {
  if (std::exchange(bar_shown_, false)) std::fputs("\r\033[K", stderr);
}

void ProgressDisplay::show(const Progress& progress) {
  using namespace std::chrono_literals;
  const Clock::time_point now = Clock::now();
  if (progress.stage == Stage::reading) {
    clear();
    print_text(stderr, fmt::format("Reading {}\n", progress.dataset));
  }
  if (progress.stage != Stage::fitting) return;

  // The start, the first estimate of the time left, and the end.
  const bool is_milestone =
      progress.done <= progress.resumed + 1 || progress.done == progress.total;
  const bool is_due = now - shown_ >= (on_terminal_ ? 100ms : 2s + progress.elapsed / 20);
  if (!is_milestone && !is_due) return;
  shown_ = now;
  clear();
  print_text(stderr, fitting_line(progress) + (on_terminal_ ? "" : "\n"));
  bar_shown_ = on_terminal_;
}

std::string ProgressDisplay::fitting_line(const Progress& progress) const {
  constexpr std::size_t kBarWidth = 30;
  std::string line = "Fitting ";
  if (on_terminal_) {
    const std::string filled(kBarWidth * progress.done / progress.total, '#');
    line += fmt::format("[{:-<{}}] ", filled, kBarWidth);
  }
  return line + fitting_text(progress);
}

}  // namespace svmrce
