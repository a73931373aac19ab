attune_library(label_project SOURCES answers.cpp intake.cpp label_book.cpp label_log.cpp labelling.cpp
               old_log.cpp project.cpp project_data.cpp project_files.cpp project_rows.cpp
               row_search.cpp source_file.cpp
               PUBLIC attune_data PRIVATE attune_encoder attune_hub nlohmann_json::nlohmann_json)

attune_library(label_model SOURCES features.cpp suggestions.cpp text_groups.cpp
               PUBLIC attune_scores PRIVATE attune_encoder attune_hub attune_models attune_predict)
attune_use_torch(attune_label_model)

attune_library(label SOURCES agreement.cpp agreement_tables.cpp breakdown.cpp checks.cpp
               colleague_sheet.cpp estimates.cpp hand_back.cpp next_rows.cpp slips.cpp
               PUBLIC attune_explain attune_label_model attune_label_project attune_output
               PRIVATE attune_encoder attune_kernels)
