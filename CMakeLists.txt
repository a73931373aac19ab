cmake_minimum_required(VERSION 3.25)
project(Attune VERSION 0.3.0 LANGUAGES C CXX)

option(ATTUNE_GUI "Build the window, which needs Qt" ON)
option(ATTUNE_TESTS "Build the tests and benchmarks" OFF)
option(ATTUNE_WERROR "Treat warnings as errors" OFF)

include(scripts/cmake/Toolchain.cmake)
include(scripts/cmake/Dependencies.cmake)
include(scripts/cmake/Targets.cmake)

add_subdirectory(core)
if(ATTUNE_GUI)
  add_subdirectory(ui)
endif()
add_subdirectory(app)

include(scripts/cmake/Install.cmake)
include(scripts/cmake/Embedding.cmake)
include(scripts/cmake/Packages.cmake)

if(ATTUNE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
