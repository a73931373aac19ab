cmake_minimum_required(VERSION 3.25)
project(Attune VERSION 0.2.0 LANGUAGES C CXX)

option(ATTUNE_GUI "Build the window, which needs Qt" ON)
option(ATTUNE_TESTS "Build the tests and benchmarks" OFF)
option(ATTUNE_WERROR "Treat warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(core)
if(ATTUNE_GUI)
  add_subdirectory(ui)
endif()
add_subdirectory(app)

include(cmake/Install.cmake)
include(cmake/Embedding.cmake)
include(cmake/Packages.cmake)

if(ATTUNE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
