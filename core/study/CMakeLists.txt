attune_library(study
               SOURCES cell_run.cpp cell_status.cpp cells.cpp comparisons.cpp names.cpp outside.cpp
                       process.cpp queue.cpp recipes.cpp report_csv.cpp results.cpp slurm.cpp
                       statistics.cpp study_file.cpp study_folder.cpp topic_cell.cpp variants.cpp
               PUBLIC attune_label_project attune_output attune_store attune_topics
               PRIVATE attune_data attune_explain attune_models attune_open_model attune_run
                       nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
target_include_directories(attune_study SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
