attune_test(topics SOURCES experiment_test.cpp measures_test.cpp LIBRARIES attune_topics)
