attune_library(store
               SOURCES run_folder.cpp run_json.cpp run_record.cpp run_toml.cpp toml_file.cpp workspace.cpp
               PUBLIC attune_settings
               PRIVATE nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus ICU::uc)

