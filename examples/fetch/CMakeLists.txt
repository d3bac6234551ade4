cmake_minimum_required(VERSION 3.21)
project(fetch_furnish LANGUAGES C CXX)

# Set FURNISH_URL to a git repository of Furnish, and FURNISH_TAG to a commit or tag of it.
include(FetchContent)
FetchContent_Declare(furnish GIT_REPOSITORY ${FURNISH_URL} GIT_TAG ${FURNISH_TAG})
FetchContent_MakeAvailable(furnish)

add_executable(list_entities ${furnish_SOURCE_DIR}/examples/c/main.c)
target_link_libraries(list_entities PRIVATE furnish::static)
