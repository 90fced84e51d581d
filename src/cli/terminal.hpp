#pragma once

#include <chrono>
#include <cstdio>
#include <string>

#include "app/progress.hpp"

namespace svmrce {

/// Prints text that may hold the user's names, with control characters made harmless.
void print_text(std::FILE* stream, std::string text);

/// To standard error.
void print_notes(const Notes& notes);

/// Progress on standard error: a bar on a terminal, and otherwise a line now and then.
class ProgressDisplay {
 public:
  ProgressDisplay();
  ~ProgressDisplay() { clear(); }

  void show(const Progress& progress);
  /// Removes the bar, so that other text can be printed.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  std::string fitting_line(const Progress& progress) const;

  bool on_terminal_;
  bool bar_shown_ = false;
  Clock::time_point shown_;
};

}  // namespace svmrce
