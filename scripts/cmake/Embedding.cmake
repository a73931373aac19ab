# What find_package(Attune) finds: one header, and one archive of everything that it needs.

include(CMakePackageConfigHelpers)

# The archive takes the objects that the project's own libraries have compiled.
set(parts attune_embed)
set(unvisited attune_embed)
while(unvisited)
  list(POP_FRONT unvisited part)
  get_target_property(needs ${part} LINK_LIBRARIES)
  list(FILTER needs INCLUDE REGEX "^attune_")
  list(REMOVE_ITEM needs attune_options ${parts})
  list(REMOVE_DUPLICATES needs)
  list(APPEND parts ${needs})
  list(APPEND unvisited ${needs})
endwhile()
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)

add_library(attune_archive STATIC ${objects})
add_dependencies(attune_archive ${parts})
set_target_properties(attune_archive PROPERTIES OUTPUT_NAME attune EXPORT_NAME Attune
                      LINKER_LANGUAGE CXX)
target_compile_features(attune_archive INTERFACE cxx_std_17)

cmake_path(GET dnnl_LIBRARY PARENT_PATH dnnl_folder)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Attune)
set(generated ${PROJECT_BINARY_DIR}/packaging)
configure_package_config_file(scripts/cmake/AttuneConfig.cmake.in ${generated}/AttuneConfig.cmake
                              INSTALL_DESTINATION ${package_folder})
# The header only ever grows, so any later version will do.
write_basic_package_version_file(${generated}/AttuneConfigVersion.cmake
                                 COMPATIBILITY AnyNewerVersion)

install(TARGETS attune_archive EXPORT AttuneTargets ARCHIVE COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY core/embed/attune TYPE INCLUDE COMPONENT library)
install(EXPORT AttuneTargets NAMESPACE Attune:: DESTINATION ${package_folder} COMPONENT library)
install(FILES ${generated}/AttuneConfig.cmake ${generated}/AttuneConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
