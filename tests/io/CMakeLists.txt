attune_test(io SOURCES files_test.cpp LIBRARIES attune_io)
