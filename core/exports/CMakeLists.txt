find_package(OpenSSL REQUIRED COMPONENTS Crypto)
attune_library(exports SOURCES export_folder.cpp onnx.cpp onnx_graph.cpp onnx_tokenizer.cpp run_export.cpp
               run_table.cpp PUBLIC attune_store
               PRIVATE attune_data attune_encoder attune_explain attune_open_model OpenSSL::Crypto
               nlohmann_json::nlohmann_json)
