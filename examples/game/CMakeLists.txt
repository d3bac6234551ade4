cmake_minimum_required(VERSION 3.21)
project(furnish_game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

find_package(furnish 0.2 REQUIRED)

add_executable(key_and_lock key_and_lock.cpp dig.cpp)
target_link_libraries(key_and_lock PRIVATE furnish::static)
