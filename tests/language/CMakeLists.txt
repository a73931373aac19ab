attune_test(language SOURCES language_test.cpp LIBRARIES attune_language attune_test_program)
add_dependencies(language_test attune-cli)
