furnish_library(geometry)
