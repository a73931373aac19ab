# The preset `fuzz` makes programs of these. Any other build only compiles them, which keeps them in
# step with the core, and linted.
function(attune_fuzzer name)
  if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
    target_compile_options(fuzz_${name} PRIVATE -O0)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE attune_options ${ARGN})
endfunction()

attune_fuzzer(model attune_open_model)
attune_fuzzer(stored attune_store)
attune_fuzzer(tables attune_data)
attune_fuzzer(text attune_text)
attune_fuzzer(workbook attune_data)
