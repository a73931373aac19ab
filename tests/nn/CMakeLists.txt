attune_test(nn TORCH SOURCES layers_test.cpp learning_test.cpp)
