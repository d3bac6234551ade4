furnish_test(meshes furnish_meshes)
