
# Defines cueline::cueline and cueline::static. Paths start from this file, so the installed tree may move.
file(RELATIVE_PATH _cueline_includedir "${_cueline_libdir}" "${_cueline_includedir}")
get_filename_component(_cueline_libdir "${CMAKE_CURRENT_LIST_DIR}/../.." REALPATH)
get_filename_component(_cueline_includedir "${_cueline_libdir}/${_cueline_includedir}" ABSOLUTE)

if(NOT TARGET cueline::cueline)
  add_library(cueline::cueline SHARED IMPORTED)
  set_target_properties(cueline::cueline PROPERTIES
    IMPORTED_LOCATION "${_cueline_libdir}/${_cueline_soname}"
    IMPORTED_SONAME "${_cueline_soname}"
    INTERFACE_INCLUDE_DIRECTORIES "${_cueline_includedir}")

  add_library(cueline::static STATIC IMPORTED)
  set_target_properties(cueline::static PROPERTIES
    IMPORTED_LOCATION "${_cueline_libdir}/libcueline.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_cueline_includedir}"
    INTERFACE_LINK_LIBRARIES "m;pthread;${CMAKE_DL_LIBS}")
endif()

unset(_cueline_includedir)
unset(_cueline_libdir)
unset(_cueline_soname)
