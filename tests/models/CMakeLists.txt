attune_test(models TORCH SOURCES linear_test.cpp network_test.cpp LIBRARIES attune_train)
