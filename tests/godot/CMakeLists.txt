# What the Godot plugins share needs no engine to compile. tools/check-godot runs the rest in the engines.
set(common ${PROJECT_SOURCE_DIR}/decorator/plugins/godot_common)

furnish_test(godot furnish::furnish)
target_sources(godot_test PRIVATE ${common}/generated_shell.cpp ${common}/ring.cpp)
target_include_directories(godot_test PRIVATE ${common})

# Compiled for its warnings and for clang-tidy; only an engine can link it.
add_library(godot_session OBJECT ${common}/contents.cpp ${common}/session.cpp)
target_link_libraries(godot_session PRIVATE furnish::furnish)
furnish_compile_options(godot_session)
target_compile_options(godot_session PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
