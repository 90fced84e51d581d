#pragma once

#include <map>
#include <string>

#include "core/enum_names.hpp"
#include "core/types.hpp"

namespace svmrce {

enum class Orientation { automatic, genes_in_rows, samples_in_rows };
constexpr auto names_of(Orientation) {
  return enum_names("auto", "genes-in-rows", "samples-in-rows");
}

enum class DecimalMark { automatic, point, comma };
constexpr auto names_of(DecimalMark) { return enum_names("auto", "point", "comma"); }

/// STAR's columns of counts, in their order.
enum class Strand { unstranded, forward, reverse };
constexpr auto names_of(Strand) { return enum_names("unstranded", "forward", "reverse"); }

/// How to read a table and what its annotations mean. Empty text leaves the choice to the reader.
struct InputOptions {
  std::string sheet;
  Orientation orientation = Orientation::automatic;
  Names ignore;
  Names keep;  ///< Lines of numbers that are genes or samples, whatever they look like.
  DecimalMark decimal = DecimalMark::automatic;
  Strand strand = Strand::unstranded;
  std::string encoding;  ///< Of text without a byte-order mark, if it is not UTF-8.

  std::string labels;  ///< Path of a sample sheet.
  std::string class_column;
  std::string class_from_name;  ///< A regular expression.
  /// Labels as typed, joined by commas; a label may itself hold one. "each" runs every class
  /// against the rest.
  std::string positive;
  std::string negative;
  std::string patient_column;  ///< "none" treats every sample as its own patient.
  std::string batch_column;
  std::string split_column;

  std::string annotation;  ///< Path of a table of probes and symbols.
  std::string groups;      ///< Path of gene sets.
  std::string network;     ///< Path of an interaction network.

  /// If not empty, the only files there are: the path of each, by its name. Every other path here,
  /// and the table's, is then such a name.
  std::map<std::string, std::string> stored_files;
};

}  // namespace svmrce
