attune_library(text SOURCES html.cpp masks.cpp tokenizer.cpp tokenizer_json.cpp unicode.cpp
               vocabulary.cpp word_vectors.cpp
               PUBLIC attune_io attune_settings
               PRIVATE attune_reading ICU::uc ICU::i18n nlohmann_json::nlohmann_json)
