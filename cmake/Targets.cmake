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

if(MINGW)
  enable_language(RC)
endif()
find_package(Threads REQUIRED)

function(furnish_compile_options target)
  if(WIN32)
    target_compile_definitions(${target} PRIVATE NOMINMAX=1 WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS
                               _CRT_NONSTDC_NO_WARNINGS)
  endif()
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:strict /utf-8 /bigobj /permissive- /Zc:preprocessor)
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

# furnish_program(TARGET [WINDOWED]): a program for users. On Windows it gets what other systems give every program:
# UTF-8, a stack of 8 MB, and arguments whose wildcards are expanded.
function(furnish_program target)
  furnish_compile_options(${target})
  if(MSVC)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows/program.manifest)
    target_link_options(${target} PRIVATE /STACK:8388608 /ENTRY:mainCRTStartup setargv.obj)
  elseif(WIN32)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows/program.rc)
    target_link_options(${target} PRIVATE LINKER:--stack,8388608 -l:CRT_glob.o)
  endif()
  if(WINDOWED IN_LIST ARGN)
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ON)
  endif()
endfunction()

# windows.h makes macros of words such as `near` and `small`, so its files share no translation unit with others.
function(furnish_keep_windows_apart)
  if(WIN32)
    foreach(source IN LISTS ARGN)
      file(STRINGS ${source} includes REGEX "<windows\\.h>")
      if(includes)
        set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
      endif()
    endforeach()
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
  furnish_keep_windows_apart(${sources})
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
