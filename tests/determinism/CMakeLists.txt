find_package(nlohmann_json REQUIRED)

add_executable(determinism_proof main.cpp coverage.cpp)
target_include_directories(determinism_proof PRIVATE ${PROJECT_SOURCE_DIR}/decorator)
target_link_libraries(determinism_proof PRIVATE furnish::static nlohmann_json::nlohmann_json)
furnish_compile_options(determinism_proof)
# One file sees furnish.hpp's Database, and the other the library's own.
set_target_properties(determinism_proof PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_compile_options(determinism_proof PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
if(EMSCRIPTEN)
  target_link_options(determinism_proof PRIVATE -sNODERAWFS -sEXIT_RUNTIME)
endif()

if(FURNISH_TESTS)
  add_test(NAME Determinism.TheCorpusGivesTheGoldenBits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prove $<TARGET_FILE:determinism_proof>)
  set_tests_properties(Determinism.TheCorpusGivesTheGoldenBits PROPERTIES LABELS determinism)
else()
  set_target_properties(determinism_proof PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
