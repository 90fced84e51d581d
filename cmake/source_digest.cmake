# Writes a digest of the files SOURCES into OUTPUT, as the C++ constant kSourceDigest.
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} own)
  string(SHA256 digest "${digest}${own}")
endforeach()
string(SUBSTRING ${digest} 0 8 digest)
file(WRITE ${OUTPUT} "#include <string_view>
namespace svmrce {
extern const std::string_view kSourceDigest = \"${digest}\";
}
")
