furnish_library(cli furnish_workflows)
target_compile_definitions(furnish_cli PRIVATE FURNISH_VERSION="${PROJECT_VERSION}")

add_executable(furnish main/main.cpp)
target_link_libraries(furnish PRIVATE furnish_cli)
furnish_program(furnish)
