furnish_library(test_support furnish_model)
target_include_directories(furnish_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
  "FURNISH_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";FURNISH_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
