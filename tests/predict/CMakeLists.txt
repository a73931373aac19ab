attune_test(predict SOURCES label_scores_test.cpp predictor_test.cpp review_policy_test.cpp scores_test.cpp
            LIBRARIES attune_run nlohmann_json::nlohmann_json)
