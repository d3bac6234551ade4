# `cpack` in the build tree makes a .tar.gz, and on Linux a .deb.

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_CONTACT "The Furnish project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION "Fills rooms with furniture, clutter and plants, the same for one seed on every machine.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

  # dpkg-shlibdeps cannot see the libraries that are opened only when they are needed.
  set(opened "")
  if(FURNISH_TOOLS AND FURNISH_ASSIMP)
    find_package(assimp REQUIRED)
    list(APPEND opened libassimp${assimp_VERSION_MAJOR})
  endif()
  if(FURNISH_TOOLS AND FURNISH_RENDERER)
    list(APPEND opened libegl1 libopengl0 libgl1)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-wqy-microhei")
  endif()
  list(JOIN opened ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
endif()

include(CPack)
