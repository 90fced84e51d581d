#include "report/workbook/worksheet.hpp"

#include <algorithm>
#include <cmath>

#include "report/text.hpp"

namespace svmrce {
namespace {

/// Excel holds 32,767 UTF-16 units in a cell, and no text has more units than bytes.
constexpr std::size_t kCellBytes = 32'767;
constexpr std::string_view kCutNotice = " … (too long for a cell: the CSV file has all of it)";

void add_cell_text(Markup& xml, std::string_view text) {
  const bool cut = text.size() > kCellBytes;
  if (cut) {
    text = text.substr(0, kCellBytes - kCutNotice.size());
    text = first_characters(text, character_count(text) - 1);
  }
  const bool padded_text = text.starts_with(' ') || text.ends_with(' ');
  xml.add_verbatim(padded_text ? R"(<is><t xml:space="preserve">)" : "<is><t>");
  // Readers decode _x0041_ as a character, unless its underscore is itself encoded.
  for (std::size_t at = 0; (at = text.find("_x")) != std::string_view::npos;) {
    const bool is_code = at + 6 < text.size() && text[at + 6] == '_';
    xml.add_text(text.substr(0, at)).add_verbatim(is_code ? "_x005F_" : "_");
    text.remove_prefix(at + 1);
  }
  xml.add_text(text).add_verbatim(cut ? kCutNotice : "").add_verbatim("</t></is>");
}

void add_worksheet_cell(Markup& xml, const Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) {
    add_cell_text(xml.add_verbatim(R"(<c t="inlineStr">)"), *text);
    xml.add_verbatim("</c>");
  } else if (const double number = std::get<double>(cell); std::isfinite(number)) {
    xml.add_verbatim("<c><v>").add_verbatim(csv_number(number)).add_verbatim("</v></c>");
  } else {
    xml.add_verbatim("<c/>");
  }
}

std::size_t column_characters(const Worksheet& sheet, std::size_t column) {
  constexpr std::size_t kRowsLookedAt = 200;
  std::size_t widest = sheet.columns[column].size();
  for (const auto& row : sheet.rows.first(std::min(sheet.rows.size(), kRowsLookedAt))) {
    const auto* text = std::get_if<std::string>(&row[column]);
    widest = std::max(widest, text ? character_count(*text) : 9);
  }
  return std::min<std::size_t>(widest + 3, 70);
}

}  // namespace

Markup worksheet_content(const Worksheet& sheet) {
  Markup xml(R"(<sheetViews><sheetView workbookViewId="0">)"
             R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
             "</sheetView></sheetViews>");
  Markup widths;
  for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
    widths.add(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", column + 1,
               column_characters(sheet, column));
  }
  if (!widths.empty()) xml.add("<cols>{}</cols>", widths);

  xml.add("<sheetData><row>");
  for (const std::string& column : sheet.columns) {
    add_cell_text(xml.add(R"(<c s="1" t="inlineStr">)"), column);
    xml.add("</c>");
  }
  for (const std::vector<Cell>& row : sheet.rows) {
    xml.add_verbatim("</row><row>");
    for (const Cell& cell : row) add_worksheet_cell(xml, cell);
  }
  xml.add("</row></sheetData>");
  return xml;
}

}  // namespace svmrce
