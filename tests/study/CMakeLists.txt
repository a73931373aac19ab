attune_test(study SOURCES statistics_test.cpp study_test.cpp LIBRARIES attune_study)
