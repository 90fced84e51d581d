# Compiles src/<layer> as one unit and puts its objects into `owner`.
function(svmrce_add_layer layer owner)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${layer}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(NOT sources)
    return()
  endif()
  add_library(svmrce_${layer} OBJECT ${sources})
  target_include_directories(svmrce_${layer} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(svmrce_${layer} PRIVATE ${SVMRCE_LIBRARIES})
  target_sources(${owner} PRIVATE $<TARGET_OBJECTS:svmrce_${layer}>)

  # A Highway source includes itself once for each instruction set, so it compiles alone.
  list(FILTER sources INCLUDE REGEX "_simd\\.cpp$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Builds the bytes of `file` into `target`. C++ reads them by declaring, in namespace svmrce,
# `extern const std::string_view <symbol>;`.
function(svmrce_embed target symbol file)
  set(output ${PROJECT_BINARY_DIR}/embedded/${symbol}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${PROJECT_SOURCE_DIR}/${file} -DOUTPUT=${output}
            -DSYMBOL=${symbol} -P ${script}
    DEPENDS ${PROJECT_SOURCE_DIR}/${file} ${script})
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Builds a digest of the library's sources into `target`, to tell two builds of one version apart.
function(svmrce_embed_source_digest target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} src/*.?pp)
  list(FILTER sources EXCLUDE REGEX "^src/(report|web|cli)/")
  set(output ${PROJECT_BINARY_DIR}/embedded/kSourceDigest.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/source_digest.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${sources} ${script}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
