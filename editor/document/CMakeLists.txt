find_package(nlohmann_json REQUIRED)

furnish_library(editor furnish_workflows)
target_include_directories(furnish_editor PUBLIC ${PROJECT_SOURCE_DIR}/editor)
target_link_libraries(furnish_editor PRIVATE nlohmann_json::nlohmann_json)
