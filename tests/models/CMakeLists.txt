attune_test(models TORCH SOURCES linear_test.cpp network_test.cpp LIBRARIES attune_train)
attune_test_with_avx2(models)
