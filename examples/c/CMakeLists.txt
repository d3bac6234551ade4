cmake_minimum_required(VERSION 3.21)
project(list_entities LANGUAGES C)
set(CMAKE_C_STANDARD 99)

find_package(furnish 0.1 REQUIRED)

add_executable(list_entities main.c)
target_link_libraries(list_entities PRIVATE furnish::furnish)

add_executable(list_entities_static main.c)
target_link_libraries(list_entities_static PRIVATE furnish::static)
