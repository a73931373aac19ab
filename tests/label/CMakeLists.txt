find_package(LibArchive REQUIRED)
attune_test(label SOURCES coders_test.cpp command_test.cpp estimates_test.cpp findings_test.cpp
                    intake_test.cpp project_test.cpp random_actions_test.cpp suggestions_test.cpp
            LIBRARIES attune_label attune_kernels attune_output attune_test_encoder attune_test_program
                      nlohmann_json::nlohmann_json LibArchive::LibArchive)
add_dependencies(label_test attune-cli)
