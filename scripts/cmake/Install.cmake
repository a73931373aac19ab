# What `cmake --install` copies, in three components: cli, window and library.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(generated ${PROJECT_BINARY_DIR}/packaging)

# attune_manual(COMPONENT PAGE COMMAND...) installs what the command prints as a man page.
function(attune_manual component page)
  cmake_path(GET page PARENT_PATH folder)
  file(MAKE_DIRECTORY ${generated}/${folder})
  add_custom_command(OUTPUT ${generated}/${page}.gz
                     COMMAND ${ARGN} > ${generated}/${page}
                     COMMAND gzip -9nf ${generated}/${page}
                     DEPENDS attune-cli resources/packaging/attune.1 resources/packaging/attune.zh_CN.1)
  target_sources(manuals PRIVATE ${generated}/${page}.gz)
  install(FILES ${generated}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/${folder}
          COMPONENT ${component})
endfunction()
add_custom_target(manuals ALL)

install(TARGETS attune-cli COMPONENT cli)
# A LibTorch outside the system's folders has to be found by the installed programs too.
set_target_properties(attune-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
attune_manual(cli man1/attune-cli.1 attune-cli manual en)
attune_manual(cli zh_CN/man1/attune-cli.1 attune-cli manual zh_CN)
install(DIRECTORY resources/samples resources/studies DESTINATION ${data}/attune COMPONENT cli)
install(DIRECTORY docs DESTINATION ${data}/doc/attune-cli COMPONENT cli)
install(FILES README.md README.zh-CN.md CHANGELOG.md LICENSE resources/packaging/copyright
        DESTINATION ${data}/doc/attune-cli COMPONENT cli OPTIONAL)

if(ATTUNE_GUI)
  install(TARGETS attune COMPONENT window)
  set_target_properties(attune PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  attune_manual(window man1/attune.1 cat ${PROJECT_SOURCE_DIR}/resources/packaging/attune.1)
  attune_manual(window zh_CN/man1/attune.1 cat ${PROJECT_SOURCE_DIR}/resources/packaging/attune.zh_CN.1)
  install(FILES resources/packaging/attune.desktop DESTINATION ${data}/applications COMPONENT window)
  install(FILES resources/packaging/local.attune.attune.metainfo.xml DESTINATION ${data}/metainfo
          COMPONENT window)
  install(FILES resources/icons/attune.svg DESTINATION ${data}/icons/hicolor/scalable/apps
          COMPONENT window)
  install(FILES resources/packaging/copyright DESTINATION ${data}/doc/attune COMPONENT window)
endif()
