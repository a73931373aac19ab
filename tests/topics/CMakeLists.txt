attune_test(topics SOURCES fit_test.cpp measures_test.cpp LIBRARIES attune_topics attune_train)
