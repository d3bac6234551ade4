# The Godot 3 plugin: a project of its own, since only it needs the engine's headers. See docs/godot.md.
cmake_minimum_required(VERSION 3.21)
project(furnish_godot LANGUAGES CXX)

set(GODOT_HEADERS "" CACHE PATH "The folder of gdnative_api_struct.gen.h; empty takes it from Debian's source package")
if(NOT GODOT_HEADERS)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/fetch-headers OUTPUT_VARIABLE GODOT_HEADERS
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()

include(../godot_common/plugin.cmake)
target_sources(furnish_godot PRIVATE native/gdnative_variant.cpp native/plugin.cpp)
target_include_directories(furnish_godot SYSTEM PRIVATE ${GODOT_HEADERS})
