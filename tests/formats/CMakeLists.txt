furnish_test(formats furnish_formats)

find_program(FURNISH_JSONSCHEMA jsonschema HINTS /usr/bin)
set(validator "")
if(FURNISH_JSONSCHEMA AND NOT WIN32)
  set(validator ${FURNISH_JSONSCHEMA})
endif()
target_compile_definitions(formats_test PRIVATE "FURNISH_JSONSCHEMA=\"${validator}\"")
