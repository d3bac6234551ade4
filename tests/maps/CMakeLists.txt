furnish_test(maps furnish_maps)
