attune_library(exports SOURCES export_folder.cpp run_export.cpp run_table.cpp PUBLIC attune_store
               PRIVATE attune_data attune_explain attune_open_model nlohmann_json::nlohmann_json)
