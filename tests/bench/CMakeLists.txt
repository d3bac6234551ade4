find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "soak\\.cpp$")
add_executable(furnish_bench ${sources})
target_link_libraries(furnish_bench PRIVATE furnish_test_support furnish_workflows benchmark::benchmark_main)
add_dependencies(furnish_bench furnish)
furnish_compile_options(furnish_bench)

add_executable(furnish_soak soak.cpp)
target_link_libraries(furnish_soak PRIVATE furnish_test_support furnish_workflows)
furnish_compile_options(furnish_soak)
