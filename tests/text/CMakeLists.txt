find_package(LibArchive REQUIRED)
attune_test(text SOURCES tokenizer_test.cpp word_vectors_test.cpp
            LIBRARIES attune_text LibArchive::LibArchive)
