find_package(GTest REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

attune_library(test_support SOURCES support/files.cpp
               PUBLIC GTest::gtest GTest::gmock GTest::gtest_main)
target_compile_definitions(attune_test_support PRIVATE ATTUNE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

attune_library(test_encoder SOURCES support/mock_hub.cpp support/tiny_encoder.cpp
               PUBLIC attune_test_support attune_io PRIVATE attune_kernels OpenSSL::Crypto)
target_compile_options(attune_test_encoder PRIVATE -O0)

foreach(folder io settings text data nn encoder models store output predict train explain label topics study paper
        cli language install python benchmarks fuzz)
  add_subdirectory(${folder})
endforeach()

if(ATTUNE_GUI)
  add_subdirectory(ui)
endif()
