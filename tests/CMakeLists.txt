find_package(GTest REQUIRED)

attune_library(test_support SOURCES support/files.cpp
               PUBLIC GTest::gtest GTest::gmock GTest::gtest_main)
target_compile_definitions(attune_test_support PRIVATE ATTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(folder io settings text data nn models store predict train explain study topics cli language install
        benchmarks)
  add_subdirectory(${folder})
endforeach()
# scripts/fuzz links these. Compiling them here keeps them in step with the core, and linted.
add_library(fuzz_targets OBJECT fuzz/model.cpp fuzz/stored.cpp fuzz/tables.cpp fuzz/text.cpp
            fuzz/workbook.cpp)
target_link_libraries(fuzz_targets PRIVATE attune_options)
target_compile_options(fuzz_targets PRIVATE -O0)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD OFF)

if(ATTUNE_GUI)
  add_subdirectory(ui)
endif()
