attune_library(run SOURCES  run.cpp run_input.cpp run_recorder.cpp timeline.cpp timeline_writer.cpp
               PUBLIC attune_train PRIVATE nlohmann_json::nlohmann_json)
attune_use_torch(attune_run)
