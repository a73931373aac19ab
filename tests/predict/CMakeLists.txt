attune_test(predict SOURCES predictor_test.cpp scores_test.cpp LIBRARIES attune_run)
