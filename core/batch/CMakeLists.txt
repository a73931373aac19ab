attune_library(batch SOURCES answers.cpp classify.cpp
               PUBLIC attune_data attune_predict
               PRIVATE attune_output nlohmann_json::nlohmann_json)
