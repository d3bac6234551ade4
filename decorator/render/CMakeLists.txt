find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/PlainLibraries.cmake)

furnish_library(render furnish_assets furnish_formats furnish_inspection furnish_runtime)
target_link_libraries(furnish_render PRIVATE nlohmann_json::nlohmann_json PNG::PNG plain::stb plain::tinygltf)

if(FURNISH_RENDERER)
  # libepoxy opens the driver at the first call, so commands that draw nothing never load it.
  furnish_plain_library(epoxy epoxy/gl.h)
  target_link_libraries(furnish_render PUBLIC plain::epoxy)
  target_compile_definitions(furnish_render PUBLIC FURNISH_RENDERER PRIVATE EGL_NO_X11)
  if(WIN32 OR APPLE)
    find_package(glfw3 3.3 REQUIRED)
    target_link_libraries(furnish_render PRIVATE glfw)
  endif()
endif()
