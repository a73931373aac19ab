find_package(CURL REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(hwy CONFIG REQUIRED)
attune_find_library(sentencepiece sentencepiece_processor.h)

attune_library(int8 SOURCES int8_product.cpp kernels.cpp
               PRIVATE attune::dnnl hwy::hwy OpenMP::OpenMP_CXX)
target_compile_options(attune_int8 PRIVATE -O3)
set_target_properties(attune_int8 PROPERTIES UNITY_BUILD OFF)  # Highway includes a file again

# Finding, downloading and reading an encoder needs no LibTorch.
attune_library(hub SOURCES catalogue.cpp http.cpp hub.cpp shape.cpp state_cache.cpp
               PUBLIC attune_io
               PRIVATE attune_text CURL::libcurl OpenSSL::Crypto nlohmann_json::nlohmann_json)

attune_library(encoder_parts SOURCES cost.cpp int8_layer.cpp piece_tokenizer.cpp
               unigram.cpp weights.cpp word_piece.cpp
               PUBLIC attune_hub attune_text
               PRIVATE attune_int8 attune_kernels attune::sentencepiece ICU::uc
               nlohmann_json::nlohmann_json)

attune_library(encoder SOURCES encoder_states.cpp frozen_encoder.cpp plain_layer.cpp
               PUBLIC attune_encoder_parts PRIVATE nlohmann_json::nlohmann_json)
attune_use_torch(attune_encoder)
