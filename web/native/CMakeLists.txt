# The WebAssembly module of the npm package. Of the renderer it takes only the masonry, which is plain geometry.
if(NOT FURNISH_WEB)
  # Never built: it only tells clang-tidy and editors how these files are compiled.
  furnish_library(web furnish_capi)
  set_target_properties(furnish_web PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

set(render ${PROJECT_SOURCE_DIR}/decorator/render)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${render}/masonry/*.cpp ${render}/painted_mesh.cpp)
add_executable(furnish_web ${sources})
target_link_libraries(furnish_web PRIVATE furnish_capi furnish_maps)
furnish_compile_options(furnish_web)

file(GLOB_RECURSE stock CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/databases/*.json)
set_target_properties(furnish_web PROPERTIES SUFFIX .mjs LINK_DEPENDS "${stock}")
target_link_options(furnish_web PRIVATE LINKER:--strip-all,--compress-relocations
                    --no-entry -sENVIRONMENT=web -sUSE_ES6_IMPORT_META=0 -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=_furnish_web_call,_malloc,_free
                    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,stringToNewUTF8
                    -sINCOMING_MODULE_JS_API=instantiateWasm
                    "SHELL:--embed-file \"${PROJECT_SOURCE_DIR}/databases@/stock/databases\"")
