# The libraries that Debian has no Windows or WebAssembly builds of, from the sources that tools/debian-archive.sh
# fetches into SOURCES. Only the parts that Furnish calls are compiled.
cmake_minimum_required(VERSION 3.21)
project(furnish_dependencies LANGUAGES C CXX)

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w")
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG -w")

# library(NAME SOURCES pattern... HEADERS pattern... [HEADER_FOLDER folder] [PACKAGE name]): a static library. With
# PACKAGE, find_package(name) gives name::NAME.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "PACKAGE;HEADER_FOLDER" "SOURCES;HEADERS")
  file(GLOB sources ${given_SOURCES})
  file(GLOB headers ${given_HEADERS})
  add_library(${name} STATIC ${sources})
  install(FILES ${headers} DESTINATION include/${given_HEADER_FOLDER})
  install(TARGETS ${name} EXPORT ${name} INCLUDES DESTINATION include)
  if(given_PACKAGE)
    install(EXPORT ${name} NAMESPACE ${given_PACKAGE}:: FILE ${given_PACKAGE}-config.cmake
            DESTINATION lib/cmake/${given_PACKAGE})
  endif()
endfunction()

set(zlib ${SOURCES}/zlib)
library(z SOURCES ${zlib}/[acdituz]*.c HEADERS ${zlib}/zlib.h ${zlib}/zconf.h)

set(zstd ${SOURCES}/libzstd/lib)
library(libzstd_static SOURCES ${zstd}/common/*.c ${zstd}/decompress/*.c HEADERS ${zstd}/zstd*.h PACKAGE zstd)
target_compile_definitions(libzstd_static PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0)

library(pugixml SOURCES ${SOURCES}/pugixml/src/*.cpp HEADERS ${SOURCES}/pugixml/src/*.hpp PACKAGE pugixml)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)

if(WIN32)
  include(windows.cmake)
endif()
