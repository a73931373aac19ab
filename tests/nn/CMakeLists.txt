attune_test(nn TORCH SOURCES layers_test.cpp learning_test.cpp)
attune_test_with_avx2(nn)
