add_subdirectory(maker)
