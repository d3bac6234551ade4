furnish_library(maps furnish_formats)
