furnish_library(workflows furnish_model Threads::Threads)
foreach(library placement inspection formats maps assets render)
  target_link_libraries(furnish_workflows PUBLIC $<TARGET_NAME_IF_EXISTS:furnish_${library}>)
endforeach()

find_package(fmt REQUIRED)
target_link_libraries(furnish_workflows PRIVATE fmt::fmt)
