furnish_library(maps furnish_model $<TARGET_NAME_IF_EXISTS:furnish_formats>)
