# Libraries that several folders use. A library with one user is found in that folder.

find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(Torch REQUIRED)
find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)

# A program built from parts of two LibTorch installations links, and then corrupts its heap.
file(REAL_PATH "${TORCH_INSTALL_PREFIX}" torch_prefix)
foreach(part TORCH_LIBRARY C10_LIBRARY Caffe2_DIR)
  if(${part})
    file(REAL_PATH "${${part}}" part_path)
    cmake_path(IS_PREFIX torch_prefix "${part_path}" NORMALIZE inside)
    if(NOT inside)
      message(FATAL_ERROR "Two LibTorch installations are mixed: ${part} is ${part_path}, outside "
                          "${torch_prefix}. Use a new build folder and one CMAKE_PREFIX_PATH.")
    endif()
  endif()
endforeach()

# Finds a library that ships no usable CMake package, as the target attune::NAME.
function(attune_find_library name header)
  find_path(${name}_HEADER_DIR ${header} PATH_SUFFIXES lib${name} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(attune::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(attune::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${${name}_HEADER_DIR})
endfunction()

if(ATTUNE_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg)
  if(QCUSTOMPLOT_SOURCE_DIR)  # for a Qt that no package of it was built against
    add_library(qcustomplot STATIC ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON)
    target_compile_options(qcustomplot PRIVATE -w)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlotQt6::QCustomPlotQt6 ALIAS qcustomplot)
  else()
    find_package(QCustomPlotQt6 REQUIRED)
  endif()
endif()
