#include "app/build_identity.hpp"

#include <fmt/format.h>

#include "core/build_info.hpp"

namespace svmrce {

/// Written by cmake/source_digest.cmake.
extern const std::string_view kSourceDigest;

std::string build_identity() {
  return fmt::format("svmrce {} (source {}, {}, {})", version(), kSourceDigest, compiler(),
                     instruction_set());
}

}  // namespace svmrce
