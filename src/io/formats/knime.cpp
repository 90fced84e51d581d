#include "io/formats/knime.hpp"

#include <bit>

#include "io/bytes/xml.hpp"
#include "io/limits.hpp"
#include "io/text/numbers.hpp"

namespace svmrce {
namespace {

/// The entries of one of KNIME's XML files that a reader needs, by their path below the root.
class KnimeSettings final : public XmlHandler {
 public:
  KnimeSettings(const Zip& zip, const std::string& entry) { parse_xml(*zip.open(entry), *this); }

  std::string operator[](const std::string& path) const {
    const auto found = values_.find(path);
    return found == values_.end() ? "" : found->second;
  }

  void open(std::string_view name, XmlAttributes attributes) override {
    const std::string_view key = attributes["key"];
    if (name == "config") path_.emplace_back(key.substr(0, 100));
    if (name != "entry" || path_.size() < 2) return;
    if (!is_one_of(key,
                   "number_columns column_name table.size table.size.long container.format class"))
      return;
    std::string path;
    for (std::size_t depth = 2; depth < path_.size(); ++depth) (path += path_[depth]) += '/';
    values_[path.append(key)] = attributes["value"];
  }
  void close(std::string_view name, std::string_view) override {
    if (name == "config") path_.pop_back();
  }

 private:
  Names path_;
  std::map<std::string, std::string> values_;
};

/// A row is a block for its key, a block for each cell, and one closing byte. A block ends at `a`;
/// `b` escapes the next byte.
class KnimeRows {
 public:
  KnimeRows(SourcePtr data, Names cell_classes)
      : data_(std::move(data)), cell_classes_(std::move(cell_classes)) {}

  std::string read_key() {
    ++row_;
    return std::string(text_of(read_block()));
  }

  void read_cells(std::size_t count, Grid& grid) {
    for (std::size_t column = 0; column < count; ++column) add_cell(read_block(), grid);
    if (next_byte() != '\x83') fail();
  }

 private:
  char next_byte() {
    if (rest_.empty()) rest_ = {buffer_.data(), data_->read(buffer_)};
    if (rest_.empty()) fail();
    const char byte = rest_.front();
    rest_.remove_prefix(1);
    return byte;
  }

  std::string_view read_block() {
    // Numbers as text, which most cells are, have nothing escaped.
    const auto stop = std::ranges::find_if(rest_, [](char c) { return c == 'a' || c == 'b'; });
    const std::string_view plain(rest_.begin(), stop);
    rest_.remove_prefix(plain.size());
    if (rest_.starts_with('a')) {
      rest_.remove_prefix(1);
      return plain;
    }
    block_ = plain;
    for (char byte = next_byte(); byte != 'a'; byte = next_byte()) {
      block_ += byte == 'b' ? next_byte() : byte;
      if (block_.size() > kMaxCellBytes) fail();
    }
    return block_;
  }

  std::uint64_t big_endian(std::string_view bytes, std::size_t count) const {
    if (bytes.size() < count) fail();
    std::uint64_t value = 0;
    for (const char byte : bytes.substr(0, count))
      value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

  /// Java writes a character beyond U+FFFF as two surrogates of three bytes each.
  std::string_view text_of(std::string_view payload) {
    const bool is_long = big_endian(payload, 2) == 0xFFFF;
    const std::uint64_t length =
        is_long ? big_endian(payload.substr(2), 8) : big_endian(payload, 2);
    payload.remove_prefix(is_long ? 10 : 2);
    if (payload.size() != length) fail();
    if (std::ranges::count(payload, '\xED') == 0) return payload;
    std::string& text = mended_ = payload;
    for (auto at = text.find('\xED'); at != std::string::npos; at = text.find('\xED', at + 1)) {
      if (at + 6 > text.size() || (text[at + 1] & 0xF0) != 0xA0) continue;
      const int code = 0x10000 + ((text[at + 1] & 0xF) << 16 | (text[at + 2] & 0x3F) << 10 |
                                  (text[at + 4] & 0xF) << 6 | (text[at + 5] & 0x3F));
      const auto tail = [&](int shift) { return static_cast<char>(0x80 | (code >> shift & 0x3F)); };
      const char utf8[] = {static_cast<char>(0xF0 | code >> 18), tail(12), tail(6), tail(0)};
      text.replace(at, 6, utf8, 4);
    }
    return text;
  }

  void add_cell(std::string_view block, Grid& grid) {
    constexpr std::uint64_t kMissingCell = 0x80, kSerialised = 0x81, kFirstClass = 0x82;
    const std::uint64_t type = big_endian(block, 1);
    if (type == kMissingCell) return grid.add_text("");
    if (type == kSerialised) return grid.add_text("(Java object)");
    if (type - kFirstClass >= cell_classes_.size()) fail();
    const std::string_view kind = cell_classes_[type - kFirstClass];
    const std::string_view payload = block.substr(1);
    if (kind == "StringCell") {
      grid.add_text(text_of(payload));
    } else if (kind == "DoubleCell") {
      grid.add_double(std::bit_cast<double>(big_endian(payload, 8)));
    } else if (kind == "IntCell") {
      grid.add_double(static_cast<std::int32_t>(big_endian(payload, 4)));
    } else if (kind == "LongCell") {
      grid.add_text(std::to_string(static_cast<std::int64_t>(big_endian(payload, 8))));
    } else if (kind == "BooleanCell") {
      grid.add_text(big_endian(payload, 1) != 0 ? "true" : "false");
    } else {
      grid.add_text(kind == "MissingCell" ? "" : fmt::format("({})", kind));
    }
  }

  [[noreturn]] void fail() const {
    refuse(data_->name(), "the KNIME table is damaged or cut off at row {}. Write it again.", row_);
  }

  SourcePtr data_;
  Names cell_classes_;
  std::string buffer_ = std::string(1 << 16, '\0');
  std::string_view rest_;
  std::string block_;
  std::string mended_;
  std::size_t row_ = 0;
};

Names knime_cell_classes(const KnimeSettings& meta) {
  Names classes;
  while (true) {
    const std::string path = fmt::format("table.datacell.classes/element_{}/class", classes.size());
    std::string name = meta["container.format.config/" + path];
    if (name.empty()) name = meta[path];
    if (name.empty()) return classes;
    classes.push_back(name.substr(name.rfind('.') + 1));
  }
}

}  // namespace

bool is_knime_table(const Zip& zip) { return zip.has("spec.xml") && zip.has("meta.xml"); }

void read_knime(const Zip& zip, Grid& grid) {
  const KnimeSettings meta(zip, "meta.xml");
  const std::string format = meta["container.format"];
  if (!format.empty() && !format.ends_with(".DefaultTableStoreFormat")) {
    refuse(zip.name(),
           "is stored by KNIME's {}, which cannot be read. Write it with the CSV Writer node.",
           in_quotes(format.substr(format.rfind('.') + 1)));
  }
  const KnimeSettings spec(zip, "spec.xml");
  const auto columns = parse_count(spec["number_columns"]);
  auto rows = parse_count(meta["table.size.long"]);
  if (!rows) rows = parse_count(meta["table.size"]);
  if (!columns || !rows || spec[fmt::format("column_spec_{}/column_name", *columns - 1)].empty()) {
    refuse(zip.name(),
           "the KNIME table has no columns, or does not state its size. Write it again.");
  }
  if (*rows == 0) refuse(zip.name(), "the KNIME table has no rows.");
  check_shape(zip.name(), *rows, *columns);

  KnimeRows stream(unsnapped(gunzipped(zip.open("data.bin"))), knime_cell_classes(meta));
  std::string key = stream.read_key();
  const bool has_keys = !(key.starts_with("Row") && key.size() > 3 && is_digit(key[3]));
  grid.start_row(0);
  if (has_keys) grid.add_text("id");
  for (std::size_t c = 0; c < *columns; ++c)
    grid.add_text(spec[fmt::format("column_spec_{}/column_name", c)]);
  grid.end_row();
  for (std::size_t row = 1; row <= *rows; ++row) {
    if (row > 1) key = stream.read_key();
    grid.start_row(row);
    if (has_keys) grid.add_text(key);
    stream.read_cells(*columns, grid);
    grid.end_row();
  }
}

}  // namespace svmrce
