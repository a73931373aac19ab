attune_library(text SOURCES chinese_words.cpp html.cpp masks.cpp tokenized_text.cpp tokenizer.cpp tokenizer_json.cpp
               typing.cpp unicode.cpp vocabulary.cpp word_vectors.cpp telling_words.cpp
               PUBLIC attune_io attune_settings
               PRIVATE attune_reading ICU::uc ICU::i18n nlohmann_json::nlohmann_json)

# Saved models split Chinese by this very file, so it is pinned: that of jieba 0.42.1.
find_file(JIEBA_DICTIONARY jieba/dict.txt PATHS /usr/lib/python3/dist-packages REQUIRED)
file(SHA256 ${JIEBA_DICTIONARY} jieba_hash)
if(NOT jieba_hash STREQUAL "7197c3211ddd98962b036cdf40324d1ea2bfaa12bd028e68faa70111a88e12a8")
  message(FATAL_ERROR "Set JIEBA_DICTIONARY to the dict.txt of jieba 0.42.1.")
endif()
set_source_files_properties(chinese_words.cpp PROPERTIES
                            COMPILE_DEFINITIONS ATTUNE_JIEBA_DICTIONARY="${JIEBA_DICTIONARY}")
