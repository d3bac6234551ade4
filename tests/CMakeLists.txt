# It needs no test framework, so it is also there for cross builds that have none.
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(determinism)
endif()

if(NOT FURNISH_TESTS AND NOT FURNISH_BENCHMARKS)
  return()
endif()

add_subdirectory(support)

if(FURNISH_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
  # Each folder tests the library of its name, when that library is part of this build.
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    if(TARGET furnish_${name})
      add_subdirectory(${name})
    endif()
  endforeach()
endif()

if(FURNISH_BENCHMARKS)
  add_subdirectory(bench)
endif()
