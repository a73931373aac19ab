find_package(hwy CONFIG REQUIRED)
attune_find_library(dnnl dnnl.hpp)  # its CMake package would need OpenCL's headers

# Loops over plain arrays, with no LibTorch.
attune_library(kernels SOURCES int16_product.cpp kernels.cpp layout.cpp lstm_kernel.cpp matmul.cpp
               random.cpp
               PRIVATE attune::dnnl hwy::hwy OpenMP::OpenMP_CXX)
target_compile_options(attune_kernels PRIVATE -O3)
set_target_properties(attune_kernels PROPERTIES UNITY_BUILD OFF)  # Highway includes a file again

attune_library(nn SOURCES batch.cpp compute.cpp embedding.cpp lstm.cpp ops.cpp optimizer.cpp
               packing.cpp parameters.cpp perturbation.cpp sampled_softmax.cpp self_attention.cpp
               spectral_norm.cpp stored_tensors.cpp
               PUBLIC attune_kernels attune_settings attune_text attune_io torch OpenMP::OpenMP_CXX)
target_precompile_headers(attune_nn PRIVATE torch.h)
# At -O2, g++ 12 vectorises only loops whose length it knows.
set_source_files_properties(embedding.cpp PROPERTIES COMPILE_OPTIONS -ftree-vectorize)

# attune_use_torch(TARGET) gives a target LibTorch, with the header that attune_nn precompiled.
function(attune_use_torch target)
  target_link_libraries(${target} PRIVATE attune_nn)
  target_precompile_headers(${target} REUSE_FROM attune_nn)
endfunction()
