add_executable(step_benchmark step_benchmark.cpp)
target_link_libraries(step_benchmark PRIVATE attune_run attune_process_policy nlohmann_json::nlohmann_json)
target_compile_options(step_benchmark PRIVATE -Og -Wno-maybe-uninitialized)
set_target_properties(step_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
attune_use_torch(step_benchmark)

foreach(benchmark label_benchmark findings_benchmark)
  add_executable(${benchmark} ${benchmark}.cpp)
  target_link_libraries(${benchmark} PRIVATE attune_label attune_kernels attune_process_policy attune_test_support)
  set_target_properties(${benchmark} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
endforeach()

# It has to start before the libraries that ask what the processor can do.
add_library(avx2_only MODULE avx2_only.cpp)
target_link_options(avx2_only PRIVATE -Wl,-z,initfirst)
