find_package(CLI11 REQUIRED)

furnish_library(cli furnish_workflows)
target_link_libraries(furnish_cli PRIVATE CLI11::CLI11)
target_compile_definitions(furnish_cli PRIVATE FURNISH_VERSION="${PROJECT_VERSION}")

add_executable(furnish main/main.cpp)
target_link_libraries(furnish PRIVATE furnish_cli)
furnish_compile_options(furnish)
