# What `cmake --install` lays out. Nothing in it names an absolute path, so the tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The programs look for the stock data in ../share/furnish, so those two folders are not configurable.
set(data_folder share/furnish)
set(glb_folder ${data_folder}/meshes)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/furnish)

foreach(program furnish furnish-editor)
  if(TARGET ${program})
    install(TARGETS ${program} RUNTIME DESTINATION bin)
  endif()
endforeach()
install(TARGETS furnish_shared furnish_static EXPORT furnish INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY decorator/include/ TYPE INCLUDE)
install(DIRECTORY databases DESTINATION ${data_folder})
install(DIRECTORY meshes DESTINATION ${data_folder} FILES_MATCHING PATTERN *.obj PATTERN *.mtl PATTERN maker EXCLUDE
        PATTERN glb EXCLUDE)
if(TARGET furnish_glb_meshes)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/glb/ DESTINATION ${glb_folder})
endif()
install(DIRECTORY decorator/plugins/csharp decorator/plugins/godot decorator/plugins/godot4
        decorator/plugins/godot_common examples DESTINATION ${data_folder} USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

configure_package_config_file(cmake/furnish-config.cmake.in installed/furnish-config.cmake
                              INSTALL_DESTINATION ${package_folder} PATH_VARS data_folder glb_folder)
write_basic_package_version_file(furnish-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT furnish NAMESPACE furnish:: FILE furnish-targets.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/installed/furnish-config.cmake ${PROJECT_BINARY_DIR}/furnish-config-version.cmake
        DESTINATION ${package_folder})

# The build tree is a package too: -Dfurnish_DIR=build.
export(EXPORT furnish NAMESPACE furnish:: FILE furnish-targets.cmake)
set(PACKAGE_data_folder ${PROJECT_SOURCE_DIR})
set(PACKAGE_glb_folder ${PROJECT_BINARY_DIR}/glb)
configure_file(cmake/furnish-config.cmake.in furnish-config.cmake @ONLY)

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH pc_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
get_target_property(pc_runtime furnish_static FURNISH_RUNTIME)
list(TRANSFORM pc_runtime PREPEND -l)
list(JOIN pc_runtime " " pc_runtime)
configure_file(cmake/furnish.pc.in furnish.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/furnish.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
