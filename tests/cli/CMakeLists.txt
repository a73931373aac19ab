attune_library(test_program SOURCES program.cpp PUBLIC attune_test_support attune_study)
target_compile_definitions(attune_test_program PRIVATE ATTUNE_CLI="$<TARGET_FILE:attune-cli>")
target_compile_options(attune_test_program PRIVATE -O0)

attune_test(cli SOURCES commands_test.cpp exports_test.cpp flags_test.cpp resume_test.cpp
                        several_labels_test.cpp study_test.cpp tables_test.cpp topics_test.cpp
            LIBRARIES attune_test_program attune_run nlohmann_json::nlohmann_json)
add_dependencies(cli_test attune-cli)

attune_test(safety SOURCES damage_test.cpp outputs_test.cpp privacy_test.cpp rebuilding_test.cpp
                           release_test.cpp scores_test.cpp slurm_mock_test.cpp
            LIBRARIES attune_test_encoder attune_test_program attune_run nlohmann_json::nlohmann_json)
add_dependencies(safety_test attune-cli)

add_executable(slurm_test slurm_test.cpp)
target_link_libraries(slurm_test PRIVATE attune_test_program)
target_compile_options(slurm_test PRIVATE -O0)
set_target_properties(slurm_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
add_dependencies(slurm_test attune-cli)
add_test(NAME slurm COMMAND ${PROJECT_SOURCE_DIR}/scripts/local-slurm $<TARGET_FILE:slurm_test>)
set_tests_properties(slurm PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT MAX_ARRAY_SIZE=2)
