add_subdirectory(document)

set(FURNISH_IMGUI_PREFIX "" CACHE PATH "An installation of Dear ImGui and GLFW to use in place of the system's")

# Debian's ImGui has a pkg-config file, and other packagers' CMake files ask for back ends that we do not use,
# so the library is found by hand.
find_path(imgui_headers imgui.h HINTS ${FURNISH_IMGUI_PREFIX}/include PATH_SUFFIXES imgui NO_CACHE REQUIRED)
find_library(imgui_library imgui HINTS ${FURNISH_IMGUI_PREFIX}/lib NO_CACHE REQUIRED)
find_package(glfw3 3.3 REQUIRED HINTS ${FURNISH_IMGUI_PREFIX})

file(GLOB sources CONFIGURE_DEPENDS widgets/*.cpp panels/*.cpp viewport/*.cpp)
furnish_keep_windows_apart(${sources})
add_library(furnish_editor_ui STATIC ${sources})
target_include_directories(furnish_editor_ui SYSTEM PUBLIC ${imgui_headers} ${imgui_headers}/backends)
target_compile_definitions(furnish_editor_ui PUBLIC GLFW_INCLUDE_NONE)
target_link_libraries(furnish_editor_ui PUBLIC furnish_editor ${imgui_library} glfw plain::stb ${CMAKE_DL_LIBS})
furnish_compile_options(furnish_editor_ui)

add_executable(furnish-editor app/editor.cpp app/main.cpp app/window.cpp)
target_link_libraries(furnish-editor PRIVATE furnish_editor_ui)
furnish_program(furnish-editor WINDOWED)

if(FURNISH_BENCHMARKS)
  add_subdirectory(bench)
endif()
