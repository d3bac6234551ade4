cmake_minimum_required(VERSION 3.21)
project(furnish_examples LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

find_package(furnish 0.1 REQUIRED)

foreach(example stream_rooms own_rooms)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE furnish::static)
endforeach()
