#include "io/formats/delimited.hpp"

#include "io/limits.hpp"
#include "io/text/cell_run.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Takes the cells of one row off the front of its line.
class CellScanner {
 public:
  CellScanner(std::string_view line, LineReader& lines, Dialect dialect)
      : rest_(dialect.separator == ' ' ? trimmed(line) : line), lines_(lines), dialect_(dialect) {}

  void scan(Grid& grid) {
    while (true) {
      take_numbers(grid);
      skip_spaces();
      grid.add_text(rest_.starts_with(dialect_.quote) ? take_quoted() : take_plain());
      if (rest_.empty()) return;
      rest_.remove_prefix(1);
    }
  }

 private:
  /// Nearly all of a file passes here: plain numbers and gaps, each followed by the separator.
  void take_numbers(Grid& grid) {
    const auto may_be_number = [](char c) { return is_digit(c) || c == '-'; };
    while (!rest_.empty() && may_be_number(rest_[0]) && grid.room_for_numbers(1) > 0) {
      CellRun run(rest_, dialect_.separator, grid.decimal);
      const std::size_t room = grid.room_for_numbers(run.count);
      std::size_t count = 0;
      for (; count < room; ++count) {
        float& value = run.values[count];
        if (value != CellRun::kUnparsed) continue;
        const std::string_view cell(rest_.data() + run.starts[count],
                                    rest_.data() + run.starts[count + 1] - 1);
        if (cell.empty() && dialect_.separator == ' ') break;
        if (parse_plain_number(cell, grid.decimal, value)) continue;
        if (!means_missing(cell)) break;
        value = kMissing;
      }
      grid.add_numbers(std::span(run.values).first(count));
      rest_.remove_prefix(run.starts[count]);
      if (count < run.count || count == 0) return;
    }
  }

  void skip_spaces() {
    while (rest_.starts_with(' ')) rest_.remove_prefix(1);
  }

  std::string_view take_plain() {
    const std::string_view cell = rest_.substr(0, rest_.find(dialect_.separator));
    rest_.remove_prefix(cell.size());
    return cell;
  }

  std::string_view take_quoted() {
    const std::size_t first_line = lines_.number();
    unquoted_.clear();
    rest_.remove_prefix(1);
    while (true) {
      const std::size_t close = rest_.find(dialect_.quote);
      unquoted_ += rest_.substr(0, close);
      if (close == std::string_view::npos) {
        continue_on_next_line(first_line);
        continue;
      }
      rest_.remove_prefix(close + 1);
      if (unquoted_.ends_with('\\') && !at_cell_end()) {
        unquoted_.back() = dialect_.quote;  // R and Weka escape with a backslash.
      } else if (rest_.starts_with(dialect_.quote)) {
        unquoted_ += dialect_.quote;
        rest_.remove_prefix(1);
      } else {
        break;
      }
    }
    // Else a stray quotation mark would swallow the lines up to the next one.
    if (lines_.number() != first_line && !at_cell_end()) refuse_open_quote(first_line);
    return unquoted_ += take_plain();
  }

  bool at_cell_end() const { return rest_.empty() || rest_.front() == dialect_.separator; }

  void continue_on_next_line(std::size_t first_line) {
    const auto line = lines_.next();
    if (!line || unquoted_.size() > kMaxCellBytes) refuse_open_quote(first_line);
    unquoted_ += ' ';
    rest_ = *line;
  }

  [[noreturn]] void refuse_open_quote(std::size_t line) const {
    refuse(fmt::format("{}, line {}", lines_.name(), line),
           "a quotation mark opens a cell and is never closed. Remove it, or check whether the "
           "file is cut off.");
  }

  std::string_view rest_;
  LineReader& lines_;
  Dialect dialect_;
  std::string unquoted_;
};

}  // namespace

void read_row(std::string_view line, LineReader& lines, Dialect dialect, Grid& grid) {
  grid.start_row(lines.number());
  CellScanner(line, lines, dialect).scan(grid);
  grid.end_row();
}

void read_rows(LineReader& lines, Dialect dialect, Grid& grid) {
  while (const auto line = lines.next()) read_row(*line, lines, dialect, grid);
}

}  // namespace svmrce
