attune_test(train SOURCES trainer_test.cpp LIBRARIES attune_train)
