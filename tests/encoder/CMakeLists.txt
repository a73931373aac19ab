attune_test(encoder SOURCES cache_test.cpp commands_test.cpp folder_test.cpp hub_test.cpp int8_product_test.cpp
                            pieces_test.cpp probe_test.cpp runs_test.cpp tokenizer_files_test.cpp
            LIBRARIES attune::dnnl attune_test_encoder attune_test_program attune_run attune_int8 attune_networks
                      nlohmann_json::nlohmann_json)
add_dependencies(encoder_test attune-cli)
attune_test_with_avx2(encoder)
