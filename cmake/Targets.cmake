# How every target of the project is compiled, and the shorthands that declare them.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

find_package(Threads REQUIRED)

function(furnish_compile_options target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:strict /utf-8)
  else()
    # A fused multiply-add, or a host project's -ffast-math, would change results from one machine to the next.
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno
                           -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                           $<$<BOOL:${FURNISH_WERROR}>:-Werror>)
    # So would the x87 unit's extra bits.
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT EMSCRIPTEN)
      target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    endif()
  endif()
endfunction()

# Sets `sources` to every .cpp in or below this folder. Those in gl/ need the renderer.
macro(furnish_find_sources)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(NOT FURNISH_RENDERER)
    list(FILTER sources EXCLUDE REGEX "^gl/")
  endif()
endmacro()

# furnish_library(NAME LIBRARY...): the static library furnish_NAME. main/ holds a program's entry, and is left out.
function(furnish_library name)
  furnish_find_sources()
  list(FILTER sources EXCLUDE REGEX "^main/")
  add_library(furnish_${name} STATIC ${sources})
  target_include_directories(furnish_${name} PUBLIC ${PROJECT_SOURCE_DIR}/decorator)
  target_link_libraries(furnish_${name} PUBLIC ${ARGN})
  furnish_compile_options(furnish_${name})
endfunction()

# furnish_test(NAME LIBRARY...): the test program NAME_test.
function(furnish_test name)
  furnish_find_sources()
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE furnish_test_support GTest::gmock GTest::gtest_main ${ARGN})
  furnish_compile_options(${name}_test)
  # The time goes into the library under test; optimising assertions only slows the build.
  target_compile_options(${name}_test PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()
