// Streams the cells of one Excel sheet into a grid.

#include <fast_float/fast_float.h>

#include <chrono>
#include <cstring>

#include "io/bytes/xml.hpp"
#include "io/formats/workbook.hpp"
#include "io/limits.hpp"
#include "io/text/numbers.hpp"

namespace svmrce {
namespace {

std::string date_of_serial(double serial, bool counts_from_1904) {
  using namespace std::chrono;
  const sys_days origin = counts_from_1904 ? 1904y / January / 1 : 1899y / December / 30;
  const year_month_day date = origin + days(static_cast<int>(serial));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

class WorksheetCells final : public XmlHandler {
 public:
  WorksheetCells(const Workbook& book, Grid& grid) : book_(book), grid_(grid) {}

  void open(std::string_view name, XmlAttributes attributes) override {
    if (name == "c") {
      open_cell(attributes);
    } else if (name == "row") {
      if (in_row_) fail();
      line_ = parse_count(attributes["r"]).value_or(line_ + 1);
      next_column_ = 0;
      in_row_ = true;
      grid_.start_row(line_);
    } else if (name == "rPh") {
      in_phonetic_guide_ = true;
    }
  }

  void close(std::string_view name, std::string_view text) override {
    if (name == "v" || (name == "t" && !in_phonetic_guide_)) {
      value_ += text;
    } else if (name == "c") {
      close_cell();
    } else if (name == "f") {
      has_formula_ = true;
    } else if (name == "row") {
      grid_.end_row();
      in_row_ = false;
    } else if (name == "rPh") {
      in_phonetic_guide_ = false;
    }
  }

 private:
  void open_cell(XmlAttributes attributes) {
    std::string_view place, style_text;
    type_.clear();
    for (const char** pair = attributes.pairs; *pair != nullptr; pair += 2) {
      if (std::strcmp(pair[0], "r") == 0) place = pair[1];
      if (std::strcmp(pair[0], "s") == 0) style_text = pair[1];
      if (std::strcmp(pair[0], "t") == 0) type_ = pair[1];
    }
    std::size_t number = 0;
    for (const char letter : place.substr(0, 4)) {
      if (letter >= 'A' && letter <= 'Z')
        number = number * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
    if (!in_row_ || (number > 0 && number <= next_column_)) fail();
    next_column_ = number > 0 ? number : next_column_ + 1;
    const std::size_t style = style_text.empty() ? 0 : parse_count(style_text).value_or(0);
    is_date_ = style < book_.is_date_style.size() && book_.is_date_style[style];
    has_formula_ = false;
    value_.clear();
  }

  void close_cell() {
    const std::string_view type = type_;
    const bool is_number = type.empty() || type == "n";
    if (value_.empty() && has_formula_ && is_number) {
      refuse(
          fmt::format("{}, row {}, {}", grid_.source, line_, grid_.column_name(next_column_ - 1)),
          "the formula has no stored result. Open the workbook in Excel and save it.");
    }
    if (value_.empty()) return;
    grid_.skip_to(next_column_ - 1);
    if (is_number) {
      add_stored_number();
    } else if (type == "s") {
      const std::size_t index = parse_count(value_).value_or(book_.strings.size());
      if (index >= book_.strings.size()) fail();
      grid_.add_text(book_.strings[index]);
    } else if (type == "b") {
      grid_.add_text(value_.front() == '1' ? "TRUE" : "FALSE");
    } else {
      grid_.add_text(value_);
    }
  }

  void add_stored_number() {
    constexpr double kLastDate = 2'958'465;
    double number = 0;
    const char* end = value_.data() + value_.size();
    if (fast_float::from_chars(value_.data(), end, number).ptr != end) {
      grid_.add_text(value_);
    } else if (is_date_ && number >= 0 && number <= kLastDate) {
      grid_.add_text(date_of_serial(number, book_.counts_from_1904));
    } else {
      grid_.add_double(number);
    }
  }

  [[noreturn]] void fail() const {
    refuse(grid_.source, "the sheet is damaged at row {}. Open it in Excel and save it again.",
           line_);
  }

  const Workbook& book_;
  Grid& grid_;
  std::size_t line_ = 0;
  std::size_t next_column_ = 0;
  std::string type_;
  std::string value_;
  bool is_date_ = false;
  bool has_formula_ = false;
  bool in_row_ = false;
  bool in_phonetic_guide_ = false;
};

}  // namespace

void read_worksheet(const Zip& zip, const Workbook& book, const Workbook::Tab& tab, Grid& grid) {
  grid.is_workbook = true;
  WorksheetCells cells(book, grid);
  parse_xml(*zip.open(tab.entry), cells);
}

}  // namespace svmrce
