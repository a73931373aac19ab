# The Debian packages attune-cli and attune, which scripts/package builds.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Attune project")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for classifying short Chinese and English texts")

set(CPACK_COMPONENTS_ALL cli)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME attune-cli)
# LibTorch accepts any BLAS. This one is fast, and shares OpenMP's threads instead of adding its own.
set(CPACK_DEBIAN_CLI_PACKAGE_DEPENDS libopenblas0-openmp)
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS slurm-client)
set(CPACK_DEBIAN_CLI_DESCRIPTION
"Attune trains, compares and explains text classifiers on an ordinary computer.
This package holds the command line, which needs no display, with the
documentation, sample data and ready-made studies.")

if(ATTUNE_GUI)
  list(APPEND CPACK_COMPONENTS_ALL window)
  set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME attune)
  # What dpkg-shlibdeps cannot see: the program that runs studies, Qt's plugins for platforms and
  # for SVG icons, the Chinese of Qt's own dialogs, and fonts.
  set(unseen "attune-cli (= ${PROJECT_VERSION})" qt6-qpa-plugins libqt6svg6 qt6-translations-l10n
      fonts-dejavu-core "fonts-wqy-microhei | fonts-noto-cjk" hicolor-icon-theme)
  list(JOIN unseen ", " CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS)
  set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS qt6-wayland)
  set(CPACK_DEBIAN_WINDOW_PACKAGE_SUGGESTS fcitx5-frontend-qt6)
  set(CPACK_DEBIAN_WINDOW_DESCRIPTION
"Attune trains, compares and explains text classifiers on an ordinary computer.
This package holds the window, in which a run can be watched and steered.")
endif()

include(CPack)
