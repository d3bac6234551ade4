# What the programs need beyond the map readers.

# Single headers, the same on every system. The other files of /usr/include must stay out of a cross build.
file(COPY /usr/include/stb /usr/include/tiny_gltf.h /usr/include/KHR /usr/include/nlohmann
     DESTINATION ${CMAKE_INSTALL_PREFIX}/include)
include_directories(${zlib})

set(png ${SOURCES}/libpng1.6)
configure_file(${png}/scripts/pnglibconf.h.prebuilt png/pnglibconf.h COPYONLY)
library(png SOURCES ${png}/png.c ${png}/png[egmprsw]*.c ${png}/pngtrans.c
        HEADERS ${png}/png.h ${png}/pngconf.h ${PROJECT_BINARY_DIR}/png/pnglibconf.h)
target_include_directories(png PRIVATE ${PROJECT_BINARY_DIR}/png)

set(obj ${SOURCES}/tinyobjloader)
library(tinyobjloader_double SOURCES ${obj}/tiny_obj_loader.cc HEADERS ${obj}/tiny_obj_loader.h PACKAGE tinyobjloader)
target_compile_definitions(tinyobjloader_double PRIVATE TINYOBJLOADER_USE_DOUBLE)

set(epoxy ${SOURCES}/libepoxy)
set(dispatch ${PROJECT_BINARY_DIR}/dispatch/epoxy)
if(NOT EXISTS ${dispatch}/config.h)
  file(MAKE_DIRECTORY ${dispatch})
  execute_process(COMMAND python3 ${epoxy}/src/gen_dispatch.py --source --header --outputdir=${dispatch}
                          ${epoxy}/registry/gl.xml ${epoxy}/registry/wgl.xml COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${dispatch}/config.h "#define EPOXY_PUBLIC __declspec(dllexport) extern\n")
endif()
# A DLL, since it sets up each thread's table of functions as that thread starts.
add_library(epoxy SHARED ${dispatch}/gl_generated_dispatch.c ${dispatch}/wgl_generated_dispatch.c
            ${epoxy}/src/dispatch_common.c ${epoxy}/src/dispatch_wgl.c)
target_include_directories(epoxy PRIVATE ${epoxy}/include ${epoxy}/src ${dispatch} ${dispatch}/..)
target_compile_definitions(epoxy PRIVATE ENABLE_EGL=0 ENABLE_GLX=0 DLL_EXPORT)
target_compile_options(epoxy PRIVATE -O1)
target_link_libraries(epoxy PRIVATE opengl32 gdi32)
install(TARGETS epoxy)
install(DIRECTORY ${epoxy}/include/epoxy ${dispatch} TYPE INCLUDE FILES_MATCHING PATTERN *.h PATTERN config.h EXCLUDE)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(option GLFW_BUILD_EXAMPLES GLFW_BUILD_TESTS GLFW_BUILD_DOCS BUILD_SHARED_LIBS)
  set(${option} OFF)
endforeach()
add_subdirectory(${SOURCES}/glfw3 glfw)

set(imgui ${SOURCES}/imgui)
library(imgui SOURCES ${imgui}/imgui.cpp ${imgui}/imgui_[tw]*.cpp ${imgui}/imgui_draw.cpp ${imgui}/misc/cpp/*.cpp
                      ${imgui}/backends/imgui_impl_glfw.cpp ${imgui}/backends/imgui_impl_opengl3.cpp
        HEADERS ${imgui}/*.h ${imgui}/misc/cpp/*.h ${imgui}/backends/*.h HEADER_FOLDER imgui)
target_include_directories(imgui PRIVATE ${imgui} ${SOURCES}/glfw3/include)

# Debian takes Assimp's version resource and its copies of other libraries out of its sources.
set(contrib ${SOURCES}/assimp/contrib)
file(MAKE_DIRECTORY ${contrib}/utf8cpp)
file(CREATE_LINK /usr/include/utf8cpp ${contrib}/utf8cpp/source SYMBOLIC)
file(CREATE_LINK /usr/include/stb ${contrib}/stb SYMBOLIC)
file(CONFIGURE OUTPUT ${SOURCES}/assimp/code/res/assimp.rc CONTENT "STRINGTABLE { 1, \"Assimp\" }\n")
add_library(minizip STATIC ${zlib}/contrib/minizip/unzip.c ${zlib}/contrib/minizip/ioapi.c)
set(ASSIMP_BUILD_MINIZIP ON)  # which only keeps it from asking pkg-config
set(UNZIP_FOUND ON)
set(UNZIP_INCLUDE_DIRS ${zlib}/contrib/minizip)
set(UNZIP_LIBRARIES $<BUILD_INTERFACE:minizip>)
file(CONFIGURE OUTPUT modules/FindZLIB.cmake CONTENT "set(ZLIB_FOUND ON)\nset(ZLIB_LIBRARIES $<BUILD_INTERFACE:z>)\n")
list(APPEND CMAKE_MODULE_PATH ${PROJECT_BINARY_DIR}/modules)
foreach(option BUILD_ZLIB BUILD_ASSIMP_TOOLS BUILD_TESTS WARNINGS_AS_ERRORS BUILD_ALL_IMPORTERS_BY_DEFAULT)
  set(ASSIMP_${option} OFF CACHE BOOL "" FORCE)
endforeach()
foreach(option NO_EXPORT IGNORE_GIT_HASH)
  set(ASSIMP_${option} ON CACHE BOOL "" FORCE)
endforeach()
foreach(format FBX COLLADA 3DS PLY STL LWO MS3D OFF)
  set(ASSIMP_BUILD_${format}_IMPORTER ON)
endforeach()
set(BUILD_SHARED_LIBS ON)
add_subdirectory(${SOURCES}/assimp assimp)
target_compile_options(assimp PRIVATE -O1)
