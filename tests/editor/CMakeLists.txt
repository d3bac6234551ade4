furnish_test(editor furnish_editor)
# The window's tests run these two.
add_dependencies(editor_test furnish-editor furnish)
