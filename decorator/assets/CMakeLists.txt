find_package(tinyobjloader REQUIRED)
find_package(nlohmann_json REQUIRED)

furnish_library(assets furnish_formats furnish_inspection Threads::Threads)
target_link_libraries(furnish_assets PRIVATE nlohmann_json::nlohmann_json)
if(TARGET tinyobjloader::tinyobjloader_double)
  target_link_libraries(furnish_assets PRIVATE tinyobjloader::tinyobjloader_double)
  target_compile_definitions(furnish_assets PRIVATE TINYOBJLOADER_USE_DOUBLE)
else()
  target_link_libraries(furnish_assets PRIVATE tinyobjloader::tinyobjloader)
endif()

if(NOT FURNISH_ASSIMP)
  return()
endif()
find_package(assimp REQUIRED)
get_target_property(assimp_type assimp::assimp TYPE)
if(WIN32 OR NOT assimp_type STREQUAL "SHARED_LIBRARY")
  target_compile_definitions(furnish_assets PRIVATE FURNISH_ASSIMP_LINKED)
  target_link_libraries(furnish_assets PRIVATE assimp::assimp)
else()
  # Assimp is opened on first use, not linked: loading it would take longer than furnishing a dungeon.
  target_compile_definitions(furnish_assets PRIVATE FURNISH_ASSIMP_LIBRARY="$<TARGET_SONAME_FILE_NAME:assimp::assimp>"
                             FURNISH_ASSIMP_FOLDER="$<TARGET_FILE_DIR:assimp::assimp>")
  target_include_directories(furnish_assets SYSTEM PRIVATE
                             $<TARGET_PROPERTY:assimp::assimp,INTERFACE_INCLUDE_DIRECTORIES>)
  target_link_libraries(furnish_assets PRIVATE ${CMAKE_DL_LIBS})
endif()
