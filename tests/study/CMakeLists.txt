attune_test(study SOURCES recipes_test.cpp statistics_test.cpp study_test.cpp topic_study_test.cpp
            LIBRARIES attune_paper attune_run)
