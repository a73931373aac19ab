attune_library(label_project SOURCES answers.cpp intake.cpp label_book.cpp label_log.cpp labelling.cpp
               old_log.cpp project.cpp project_data.cpp project_files.cpp project_rows.cpp
               row_search.cpp source_file.cpp
               PUBLIC attune_data PRIVATE attune_encoder attune_hub nlohmann_json::nlohmann_json)

attune_library(label_model SOURCES class_names.cpp features.cpp mean_states.cpp project_model.cpp
               suggestions.cpp text_groups.cpp
               PUBLIC attune_label_project attune_scores
               PRIVATE attune_encoder attune_explain attune_hub attune_models attune_predict)
attune_use_torch(attune_label_model)
target_include_directories(attune_label_model SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})

attune_library(label SOURCES agreement.cpp agreement_tables.cpp breakdown.cpp checks.cpp
               colleague_sheet.cpp estimates.cpp findings.cpp hand_back.cpp imputation.cpp
               next_rows.cpp report.cpp report_charts.cpp shares.cpp slips.cpp
               PUBLIC attune_explain attune_label_model attune_label_project attune_output
               PRIVATE attune_encoder attune_kernels)
