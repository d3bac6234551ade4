# A cross build needs this machine's nlohmann/json, which is only headers, but must not see the rest of /usr/include.
set(json_only ${CMAKE_BINARY_DIR}/json-only)
file(MAKE_DIRECTORY ${json_only})
file(CREATE_LINK /usr/include/nlohmann ${json_only}/nlohmann SYMBOLIC)
file(CONFIGURE OUTPUT ${json_only}/nlohmann_jsonConfig.cmake @ONLY CONTENT [[
if(NOT TARGET nlohmann_json::nlohmann_json)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
  target_include_directories(nlohmann_json::nlohmann_json INTERFACE "${CMAKE_CURRENT_LIST_DIR}")
endif()
]])
file(COPY /usr/share/cmake/nlohmann_json/nlohmann_jsonConfigVersion.cmake DESTINATION ${json_only})
set(nlohmann_json_DIR ${json_only} CACHE PATH "")
