attune_library(batch SOURCES answers.cpp classify.cpp unfamiliar_rows.cpp
               PUBLIC attune_data attune_open_model
               PRIVATE attune_output nlohmann_json::nlohmann_json)
