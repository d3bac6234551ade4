# WebAssembly, with the Emscripten in the folder that the environment's EMSCRIPTEN names.
include($ENV{EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake)
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)
# Linking at -O1 with 64-bit integers passed as they are needs no Binaryen, whose versions go with Emscripten's.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-sWASM_BIGINT -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE -O1 CACHE STRING "")
list(APPEND CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR}/dependencies)
include(${CMAKE_CURRENT_LIST_DIR}/json-only.cmake)
