file(GLOB sources CONFIGURE_DEPENDS *.cpp themes/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(furnish_meshes STATIC ${sources})
target_include_directories(furnish_meshes PUBLIC ${PROJECT_SOURCE_DIR}/meshes)
target_link_libraries(furnish_meshes PUBLIC furnish_geometry)
furnish_compile_options(furnish_meshes)
# The themes are long expressions that run once; optimising them takes far longer than it saves.
target_compile_options(furnish_meshes PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

add_executable(furnish-meshes main.cpp)
target_link_libraries(furnish-meshes PRIVATE furnish_meshes)
furnish_compile_options(furnish-meshes)
