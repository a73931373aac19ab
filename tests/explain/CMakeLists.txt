attune_test(explain SOURCES heatmap_test.cpp network_test.cpp rows_test.cpp timeline_test.cpp
            LIBRARIES attune_explain attune_run)

attune_test(analyze SOURCES command_test.cpp
            LIBRARIES attune_test_program nlohmann_json::nlohmann_json)
add_dependencies(analyze_test attune-cli)
