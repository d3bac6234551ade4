# Against the shared library and the public headers alone, as a game sees them.
furnish_test(capi furnish::furnish Threads::Threads)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_test(NAME Library.ExportsOnlyWhatTheHeaderDeclares
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-exports $<TARGET_FILE:furnish_shared>)
  set_tests_properties(Library.ExportsOnlyWhatTheHeaderDeclares PROPERTIES LABELS capi)
endif()
