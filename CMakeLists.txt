cmake_minimum_required(VERSION 3.22)
project(svmrce VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Small gene panels by recursive cluster elimination")

option(SVMRCE_TESTS "Build the tests" OFF)
option(SVMRCE_BENCH "Build the programs that the scripts in bench/ run" OFF)
option(SVMRCE_PYTHON "Build the Python package" OFF)
option(SVMRCE_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# The hot loops are vectorised by hand, so -O3 would only lengthen the build.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -fno-math-errno $<$<BOOL:${SVMRCE_WERROR}>:-Werror>)
# The kernels keep vectors in arrays, which needs a width that is known when compiling.
add_compile_definitions("HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSSE3)")

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_library(svmrce STATIC)
add_library(svmrce::svmrce ALIAS svmrce)
target_include_directories(svmrce INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(svmrce PRIVATE ${SVMRCE_LIBRARIES})
foreach(layer IN ITEMS core resample stats learn cluster prepare select study io report app)
  svmrce_add_layer(${layer} svmrce)
endforeach()
target_compile_options(svmrce_io PRIVATE -fopenmp-simd)
svmrce_embed(svmrce_report kReportStyle src/report/html/report.css)
svmrce_embed(svmrce_report kReportScript src/report/html/report.js)
svmrce_embed_source_digest(svmrce_app)
set_property(SOURCE src/core/build_info.cpp PROPERTY COMPILE_DEFINITIONS
             SVMRCE_VERSION="${PROJECT_VERSION}"
             SVMRCE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")

add_executable(svmrce_command src/cli/main.cpp)
set_target_properties(svmrce_command PROPERTIES OUTPUT_NAME svmrce)
target_link_libraries(svmrce_command PRIVATE svmrce ${SVMRCE_LIBRARIES})
svmrce_add_layer(cli svmrce_command)
include(cmake/web.cmake)

include(cmake/install.cmake)
if(SVMRCE_PYTHON)
  add_subdirectory(python)
endif()
if(SVMRCE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SVMRCE_BENCH)
  add_subdirectory(bench)
endif()
