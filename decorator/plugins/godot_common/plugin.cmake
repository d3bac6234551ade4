# What the two Godot plugins' projects share: the library furnish_godot, less its engine's side, and what is installed.

find_package(furnish REQUIRED)

file(GLOB common_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
add_library(furnish_godot MODULE ${common_sources})
target_compile_features(furnish_godot PRIVATE cxx_std_20)
target_include_directories(furnish_godot PRIVATE ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(furnish_godot PRIVATE furnish::static)
set_target_properties(furnish_godot PROPERTIES PREFIX lib)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(furnish_godot PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
endif()

# The prefix is a Godot project's folder.
install(TARGETS furnish_godot LIBRARY DESTINATION addons/furnish COMPONENT addon)
install(DIRECTORY addons DESTINATION . COMPONENT addon)
# The stock's styles, which an imported kit's database names.
install(DIRECTORY ${furnish_DATA_DIR}/databases/styles DESTINATION addons/furnish/databases COMPONENT addon)
install(DIRECTORY demo/ DESTINATION . COMPONENT demo)
install(DIRECTORY ${furnish_DATA_DIR}/databases DESTINATION furnish COMPONENT demo)
install(DIRECTORY ${furnish_GLB_DIR}/ DESTINATION furnish/meshes COMPONENT demo FILES_MATCHING PATTERN *.glb)
