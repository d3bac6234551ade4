find_package(benchmark REQUIRED)

add_executable(editor_bench editor_bench.cpp)
target_link_libraries(editor_bench PRIVATE furnish_editor_ui benchmark::benchmark_main)
furnish_compile_options(editor_bench)
