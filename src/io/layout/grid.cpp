#include "io/layout/grid.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Titles and the header start within this many cells.
constexpr std::size_t kLeadingCells = 2000;
constexpr std::size_t kLeadingColumns = 2;

/// Asks for huge pages, as the faults of small ones take as long as parsing what fills them.
class HugePages final : public std::pmr::memory_resource {
  static constexpr std::size_t kPage = 2 << 20;
  static std::size_t aligned(std::size_t bytes, std::size_t least) {
    return bytes < kPage ? least : kPage;
  }

  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    void* memory = std::pmr::new_delete_resource()->allocate(bytes, aligned(bytes, alignment));
#ifdef MADV_HUGEPAGE
    if (bytes >= kPage) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
  }
  void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
    std::pmr::new_delete_resource()->deallocate(memory, bytes, aligned(bytes, alignment));
  }
  bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

std::unique_ptr<std::pmr::memory_resource> memory_for_rows() {
  static HugePages pages;
  return std::make_unique<std::pmr::monotonic_buffer_resource>(&pages);
}

}  // namespace

Grid::Grid(std::string source) : source(std::move(source)), memory_(memory_for_rows()) {}

Grid::Grid(std::string source, const InputOptions& options) : Grid(std::move(source)) {
  spell_all_ = false;
  spell_column_.assign(kLeadingColumns, 1);
  if (options.decimal == DecimalMark::comma) decimal = ',';
  for (const auto& name : named_annotations(options)) named_keys_.push_back(plain_key(name));
}

bool Grid::announces_labels(std::string_view heading) const {
  if (heading_kind(heading) != Heading::unknown) return true;
  return !named_keys_.empty() && std::ranges::count(named_keys_, plain_key(heading)) > 0;
}

void Grid::start_row(std::size_t line) {
  open_.clear();
  open_row_ = {{}, static_cast<Index>(line), 0, static_cast<Index>(spellings_.size())};
  may_be_header_ = !spell_all_ && cells_ < kLeadingCells;
  spell_row_ = spell_all_ || may_be_header_ || rows() < spelt_rows;
}

void Grid::check_width(std::size_t width) const {
  if (width > kMaxLines) {
    refuse(source, "line {} has more than the limit of {}.", open_row_.line,
           counted(kMaxLines, "column"));
  }
}

std::span<const float> Grid::stored(std::span<const float> values) {
  auto* copy = static_cast<float*>(memory_->allocate(values.size_bytes(), alignof(float)));
  return {copy, std::copy(values.begin(), values.end(), copy)};
}

std::size_t Grid::room_for_numbers(std::size_t most) const {
  if (spell_row_) return 0;
  const auto ahead = std::span(spell_column_).subspan(std::min(open_.size(), spell_column_.size()));
  const auto near = ahead.first(std::min(most, ahead.size()));
  const auto spelt = std::ranges::find(near, 1);
  return spelt == near.end() ? most : spelt - near.begin();
}

void Grid::add_text(std::string_view text) {
  text = trimmed(text);
  // The apostrophe that keeps a spreadsheet from running text as a formula.
  if (text.starts_with('\'') && text.find_first_of("=+-@") == 1) text.remove_prefix(1);
  const std::size_t column = open_.size();
  check_width(column + 1);
  const bool wanted = wants_text();
  const float value = means_missing(text) ? kMissing : parse_number(text, decimal).value_or(kWord);
  open_.push_back(value);
  if (text.empty()) return;
  open_row_.extent = static_cast<Index>(column + 1);
  if (!wanted && value != kWord) return;

  if (text.size() > kMaxCellBytes) {
    refuse(source, "line {} has a cell longer than the limit of {}.", open_row_.line,
           counted(kMaxCellBytes, "byte"));
  }
  if (letters_.size() + spellings_.size() * sizeof(Spelling) > kMaxTextBytes) {
    refuse(source, "holds more than the limit of {} of text. Is this a table of numbers?",
           counted(kMaxTextBytes, "byte"));
  }
  spellings_.push_back({static_cast<Index>(column), static_cast<Index>(letters_.size()),
                        static_cast<Index>(text.size())});
  letters_ += text;

  const bool may_be_heading = may_be_header_ || (!spell_all_ && column < kLeadingColumns);
  if (value != kWord || !may_be_heading || !announces_labels(text)) return;
  if (column < kLeadingColumns) spell_row_ = true;
  if (may_be_header_) {
    // The next column too, as R's header stands one cell to the left of its values.
    if (spell_column_.size() < column + 2) spell_column_.resize(column + 2);
    spell_column_[column] = spell_column_[column + 1] = 1;
  }
}

void Grid::add_double(double value) {
  if (std::isnan(value)) {
    add_text("");
  } else if (wants_text() || std::abs(value) > std::numeric_limits<float>::max()) {
    std::string text = fmt::format("{}", value);
    std::ranges::replace(text, '.', decimal);
    add_text(text);
  } else {
    open_.push_back(static_cast<float>(value));
  }
}

void Grid::skip_to(std::size_t column) {
  check_width(column);
  if (column > open_.size()) open_.resize(column, kMissing);
}

void Grid::end_row() {
  check_width(open_.size());
  std::size_t extent = open_.size();
  while (extent > open_row_.extent && std::isnan(open_[extent - 1])) --extent;
  cells_ += extent == 0 ? 0 : open_.size();
  check_size(source, cells_, spell_all_ ? kMaxSheetCells : kMaxCells);
  if (rows_.size() >= kMaxLines) {
    refuse(source, "has more than the limit of {}.", counted(kMaxLines, "row"));
  }
  if (extent == 0) return;
  open_row_.extent = static_cast<Index>(extent);
  open_row_.values = stored(open_);
  rows_.push_back(open_row_);
}

std::span<const Grid::Spelling> Grid::spellings_of(std::size_t row) const {
  const std::size_t first = rows_[row].first_spelling;
  const std::size_t end = row + 1 < rows() ? rows_[row + 1].first_spelling : spellings_.size();
  return std::span(spellings_).subspan(first, end - first);
}

void Grid::indent(std::size_t row) {
  Row& shifted = rows_[row];
  open_.assign(1, kMissing);
  add_numbers(shifted.values);
  shifted.values = stored(open_);
  ++shifted.extent;
  const std::size_t count = spellings_of(row).size();
  for (Spelling& cell : std::span(spellings_).subspan(shifted.first_spelling, count)) ++cell.column;
}

std::string Grid::text(std::size_t row, std::size_t column) const {
  const auto spelt = spellings_of(row);
  const auto found = column < spelt.size() && spelt[column].column == column
                         ? spelt.begin() + static_cast<std::ptrdiff_t>(column)
                         : std::ranges::lower_bound(spelt, column, {}, &Spelling::column);
  if (found != spelt.end() && found->column == column) {
    return letters_.substr(found->start, found->length);
  }
  const float number = value(row, column);
  return std::isnan(number) ? "" : fmt::format("{}", number);
}

std::string Grid::row_name(std::size_t row) const {
  return fmt::format("{} {}", is_workbook ? "row" : "line", line(row));
}

std::string Grid::column_name(std::size_t column) const {
  if (!is_workbook) return fmt::format("column {}", column + 1);
  std::string letters;
  for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  }
  return "column " + letters;
}

}  // namespace svmrce
