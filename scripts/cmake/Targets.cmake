# How every target of the project is declared.

add_library(attune_options INTERFACE)
target_include_directories(attune_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(attune_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
                       $<$<BOOL:${ATTUNE_WERROR}>:-Werror>)
# g++ 12 reports overlapping copies inside std::string that cannot happen, and takes the files of a
# batch for headers.
target_compile_options(attune_options INTERFACE
                       "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-subobject-linkage>")
target_link_libraries(attune_options INTERFACE fmt::fmt Threads::Threads)

# Most of a file's compile time goes into headers, so the files of a target are compiled in batches.
# Their private names must therefore differ.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

# attune_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) declares the library attune_NAME.
function(attune_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
  add_library(attune_${name} STATIC ${ARG_SOURCES})
  target_link_libraries(attune_${name} PUBLIC attune_options ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  set_target_properties(attune_${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endfunction()

# attune_test(NAME [TORCH] SOURCES ... LIBRARIES ...) declares the GoogleTest program NAME_test.
function(attune_test name)
  cmake_parse_arguments(ARG "TORCH" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_test ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE attune_test_support attune_process_policy ${ARG_LIBRARIES})
  if(ARG_TORCH)
    attune_use_torch(${name}_test)
    # The precompiled header rules out -O0, and at -Og g++ misjudges LibTorch's optional.
    target_compile_options(${name}_test PRIVATE -Og -Wno-maybe-uninitialized)
  else()
    target_compile_options(${name}_test PRIVATE -O0)  # compiles twice as fast
  endif()
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endfunction()

# Runs that test program once more with AVX2's kernels, where int16 is the default precision too.
function(attune_test_with_avx2 name)
  add_test(NAME ${name}_avx2 COMMAND ${name}_test)
  set_tests_properties(${name}_avx2 PROPERTIES TIMEOUT 900 ENVIRONMENT ATTUNE_MAX_CPU_ISA=AVX2)
endfunction()
