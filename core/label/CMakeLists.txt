attune_library(label_log SOURCES label_book.cpp label_log.cpp project_data.cpp
               PUBLIC attune_data PRIVATE nlohmann_json::nlohmann_json)

attune_library(label_model SOURCES features.cpp suggestions.cpp text_groups.cpp
               PUBLIC attune_scores PRIVATE attune_encoder attune_hub attune_models attune_predict)
attune_use_torch(attune_label_model)

attune_library(label SOURCES breakdown.cpp estimates.cpp hand_back.cpp next_rows.cpp project.cpp
               project_rows.cpp
               PUBLIC attune_explain attune_label_log attune_label_model
               PRIVATE attune_encoder attune_kernels attune_output)
