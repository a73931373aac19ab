find_package(CLI11 REQUIRED)
# Its own code is never what the user waits for. At -O1, g++ 12 misjudges checked optionals.
add_compile_options($<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Nothing calls this object, so it is linked whole.
find_package(hwy CONFIG REQUIRED)
add_library(attune_process_policy OBJECT process_policy.cpp)
target_link_libraries(attune_process_policy PRIVATE attune_options hwy::hwy)

add_executable(attune-cli
               cli/analyze.cpp
               cli/analyze_network.cpp
               cli/analyze_rows.cpp
               cli/analyze_tokens.cpp
               cli/catalog.cpp
               cli/command.cpp
               cli/console.cpp
               cli/data_flags.cpp
               cli/decision_flags.cpp
               cli/encoders.cpp
               cli/eval.cpp
               cli/inspect.cpp
               cli/label.cpp
               cli/label_reports.cpp
               cli/label_rows.cpp
               cli/main.cpp
               cli/manual.cpp
               cli/predict.cpp
               cli/run_display.cpp
               cli/runs.cpp
               cli/serve.cpp
               cli/shared_json.cpp
               cli/signals.cpp
               cli/study.cpp
               cli/study_json.cpp
               cli/tables.cpp
               cli/topics.cpp
               cli/train.cpp
               cli/worker.cpp
               cli/worker_fit.cpp)
target_link_libraries(attune-cli PRIVATE attune_batch attune_data attune_explain attune_exports attune_label attune_models attune_open_model
                      attune_paper attune_run attune_serve attune_study attune_language attune_process_policy
                      CLI11::CLI11 ICU::uc
                      nlohmann_json::nlohmann_json)

if(ATTUNE_GUI)
  add_executable(attune main.cpp)
  target_link_libraries(attune PRIVATE attune_ui attune_process_policy)
endif()
