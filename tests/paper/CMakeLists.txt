attune_test(paper SOURCES tables_test.cpp LIBRARIES attune_paper)
