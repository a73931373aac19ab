find_package(GTest REQUIRED)

attune_library(test_support SOURCES support/files.cpp
               PUBLIC GTest::gtest GTest::gmock GTest::gtest_main)
target_compile_definitions(attune_test_support PRIVATE ATTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

foreach(folder io settings text data nn models store predict train explain study topics cli language install
        benchmarks fuzz)
  add_subdirectory(${folder})
endforeach()

if(ATTUNE_GUI)
  add_subdirectory(ui)
endif()
