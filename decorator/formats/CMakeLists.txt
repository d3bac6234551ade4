find_package(nlohmann_json 3.11 REQUIRED)
furnish_library(formats furnish_model nlohmann_json::nlohmann_json)
# The last place to look for the stock data, for a build tree that lies outside the checkout.
set(checkout $<$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>:${PROJECT_SOURCE_DIR}>)
set_source_files_properties(stock_folder.cpp PROPERTIES COMPILE_DEFINITIONS "FURNISH_CHECKOUT=\"${checkout}\"")
