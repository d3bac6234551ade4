# Libraries that some packagers give no CMake package, and others only as headers.

# furnish_plain_library(NAME HEADER [SOURCE]): the target plain::NAME. Where there is no library of that name, SOURCE is
# the text of a file that compiles it from its headers.
function(furnish_plain_library name header)
  if(TARGET plain::${name})
    return()
  endif()
  find_path(${name}_headers ${header} PATH_SUFFIXES ${name} NO_CACHE REQUIRED)
  if(ARGC EQUAL 2)
    set(required REQUIRED)
  endif()
  find_library(${name}_library ${name} NO_CACHE ${required})
  if(${name}_library)
    add_library(furnish_plain_${name} INTERFACE)
    target_link_libraries(furnish_plain_${name} INTERFACE ${${name}_library})
  else()
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${ARGV2}")
    add_library(furnish_plain_${name} STATIC ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_include_directories(furnish_plain_${name} SYSTEM PRIVATE ${${name}_headers})
    target_link_libraries(furnish_plain_${name} PRIVATE nlohmann_json::nlohmann_json)
  endif()
  target_include_directories(furnish_plain_${name} SYSTEM INTERFACE ${${name}_headers})
  add_library(plain::${name} ALIAS furnish_plain_${name})
endfunction()

furnish_plain_library(stb stb_image.h [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_truetype.h>
]])
furnish_plain_library(tinygltf tiny_gltf.h [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]])
get_target_property(tinygltf_type furnish_plain_tinygltf TYPE)
if(tinygltf_type STREQUAL STATIC_LIBRARY)
  target_link_libraries(furnish_plain_tinygltf PRIVATE plain::stb)
endif()
