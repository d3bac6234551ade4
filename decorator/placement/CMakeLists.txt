furnish_library(placement furnish_model Threads::Threads)

# In one large translation unit, GCC stops inlining even the smallest functions.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_compile_options(furnish_placement PRIVATE --param=inline-unit-growth=300)
endif()
