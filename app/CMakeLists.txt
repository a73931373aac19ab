find_package(CLI11 REQUIRED)

add_executable(attune-cli
               cli/analyze.cpp
               cli/analyze_network.cpp
               cli/analyze_rows.cpp
               cli/analyze_tokens.cpp
               cli/catalog.cpp
               cli/command.cpp
               cli/console.cpp
               cli/data_flags.cpp
               cli/eval.cpp
               cli/inspect.cpp
               cli/main.cpp
               cli/manual.cpp
               cli/predict.cpp
               cli/run_display.cpp
               cli/runs.cpp
               cli/signals.cpp
               cli/study.cpp
               cli/topics.cpp
               cli/train.cpp)
target_link_libraries(attune-cli PRIVATE attune_batch attune_data attune_explain attune_exports attune_models attune_predict
                      attune_study attune_topics attune_train attune_language CLI11::CLI11 ICU::uc
                      nlohmann_json::nlohmann_json)
set_source_files_properties(cli/command.cpp PROPERTIES
                            COMPILE_DEFINITIONS ATTUNE_VERSION="${PROJECT_VERSION}"
                            COMPILE_OPTIONS -O1)  # at -O0, its std::string code would serve the whole program

if(ATTUNE_GUI)
  include(window.cmake)
endif()
