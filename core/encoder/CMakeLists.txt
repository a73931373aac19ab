find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(hwy CONFIG REQUIRED)

attune_library(int8 SOURCES avx2_product.cpp int8_product.cpp kernels.cpp
               PRIVATE attune_kernels attune::dnnl hwy::hwy OpenMP::OpenMP_CXX)
# The compiler may not fuse a product and a sum by itself: see kernels.h.
target_compile_options(attune_int8 PRIVATE -O3 -ffp-contract=off)
set_target_properties(attune_int8 PROPERTIES UNITY_BUILD OFF)  # Highway includes a file again

# What needs no LibTorch.
attune_library(encoder_parts SOURCES added_tokens.cpp byte_pairs.cpp catalogue.cpp hub_hash.cpp
               int8_layer.cpp piece_tokenizer.cpp protobuf_fields.cpp shape.cpp state_cache.cpp
               tokenizer_files.cpp unigram.cpp weights.cpp word_piece.cpp
               PUBLIC attune_io attune_text
               PRIVATE attune_int8 attune_kernels ICU::i18n ICU::uc OpenSSL::Crypto
               nlohmann_json::nlohmann_json)

attune_library(encoder SOURCES encoder_states.cpp frozen_encoder.cpp plain_layer.cpp
               PUBLIC attune_encoder_parts PRIVATE attune_int8 nlohmann_json::nlohmann_json)
attune_use_torch(attune_encoder)

# Apart from the others, so that a program that only classifies links no network code.
attune_library(hub SOURCES http.cpp hub.cpp
               PUBLIC attune_encoder_parts PRIVATE CURL::libcurl nlohmann_json::nlohmann_json)
