attune_library(store
               SOURCES outcome.cpp run_folder.cpp run_list.cpp run_json.cpp run_record.cpp run_toml.cpp split_file.cpp
                       steered.cpp toml_file.cpp workspace.cpp
               PUBLIC attune_scores attune_settings
               PRIVATE attune_data nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ICU::uc)

# Apart from the others, which need no LibTorch.
attune_library(open_model SOURCES open_model.cpp PUBLIC attune_predict attune_store)
