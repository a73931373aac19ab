attune_test(store SOURCES run_folder_test.cpp LIBRARIES attune_store)
