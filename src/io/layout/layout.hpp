#pragma once

#include <functional>

#include "io/layout/grid.hpp"
#include "io/table.hpp"

namespace svmrce {

/// The parts that a grid's rows, or its columns, play.
struct Lines {
  Index names = kNoIndex;  ///< The header row, or the column of identifiers.
  Indices data;
  Indices remarks;  ///< These describe the lines that cross them.

  /// Moves the data lines for which `test` holds to the remarks.
  void set_aside(const std::function<bool(Index)>& test);
};

struct Layout {
  Lines rows;
  Lines columns;
  bool genes_in_rows = true;
};

/// The rows or the columns of a laid-out grid, so that one piece of code serves either way up.
struct Axis {
  const Grid& grid;
  Lines& own;
  Lines& across;
  bool is_rows;

  static Axis rows(const Grid& grid, Layout& layout) {
    return {grid, layout.rows, layout.columns, true};
  }
  Axis crossing() const { return {grid, across, own, !is_rows}; }
  static Axis columns(const Grid& grid, Layout& layout) { return rows(grid, layout).crossing(); }
  static Axis genes(const Grid& grid, Layout& layout) {
    return layout.genes_in_rows ? rows(grid, layout) : columns(grid, layout);
  }

  float value(Index line, Index at) const {
    return is_rows ? grid.value(line, at) : grid.value(at, line);
  }
  std::string text(Index line, Index at) const {
    return is_rows ? grid.text(line, at) : grid.text(at, line);
  }
  std::string heading(Index line) const {
    return across.names == kNoIndex ? "" : text(line, across.names);
  }
  /// "line 7" or "column 3".
  std::string place(Index line) const {
    return is_rows ? grid.row_name(line) : grid.column_name(line);
  }
  std::string heading_or_place(Index line) const;
  /// The line's cells where it crosses the data, or the first `most` of them.
  Names cells(Index line, std::size_t most = kNoIndex) const;
  /// Whether the line counts 0, 1, 2, ... or 1, 2, 3, ...
  bool counts_up(Index line) const;
};

/// Counts how many of some names a sample sheet knows.
using SampleCounter = std::function<std::size_t(const Names&)>;

/// Finds the header and the body among titles, comments and footers, and sets aside the rows and
/// columns of text. Refuses ragged rows.
Layout find_frame(Grid& grid, Notes& notes);

/// The rows of a table of names, such as a sample sheet, without titles and comments.
Indices rows_of_names(const Grid& grid);

/// Refuses a row of a text file that has too few or too many cells.
void check_row_width(const Grid& grid, Index row, std::size_t least, std::size_t most);

/// Chooses the column that names the rows, if there is one.
void find_identifiers(const Grid& grid, Layout& layout, const InputOptions& options);

/// Whether genes are in rows. Where the table does not tell, `if_unclear` does, or else the user
/// is asked.
bool find_orientation(const Grid& grid, Layout& layout, const InputOptions& options,
                      const SampleCounter& count_known, Orientation if_unclear);

/// Sets aside the lines of numbers that are not measurements: classes, ages, lengths, indices.
void find_numeric_remarks(const Grid& grid, Layout& layout, const InputOptions& options,
                          Notes& notes);

/// The data lines that stand apart from the genes, as clinical measurements do. Ascending.
Indices clinical_lines(const Axis& genes);

/// The data lines that hold statistics or a second measure, and are not samples. Ascending.
Indices derived_lines(const Axis& samples);

/// Copies out the table, leaving behind totals and what `--ignore` names. `symbols` is the line
/// of gene symbols, where the format has one under another heading.
Table extract_table(const Grid& grid, Layout layout, const InputOptions& options,
                    Index symbols = kNoIndex);

/// All of the above, for a grid whose format says nothing of its layout.
Table understand(Grid& grid, const InputOptions& options, const SampleCounter& count_known,
                 Orientation if_unclear = Orientation::automatic);

/// For formats that fix the layout: values from `first_row` down and from `first_column` up to
/// `end_column`; names in the first row and column; remarks between. Refuses rows that do not
/// reach `end_column`, or are wider than the first.
Layout fixed_layout(const Grid& grid, std::size_t first_row, std::size_t first_column,
                    std::size_t end_column);

/// Blanks the values that stand for a missing label.
Annotation annotation_of(std::string name, Names values);

}  // namespace svmrce
