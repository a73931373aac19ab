find_package(pugixml REQUIRED)
attune_library(data SOURCES column_names.cpp columns.cpp corpus_records.cpp dataset.cpp delimited.cpp formats.cpp
                            json_records.cpp labels.cpp records.cpp repeats.cpp report.cpp split.cpp
                            table.cpp tokenizer_choice.cpp workbook.cpp
               PUBLIC attune_reading attune_settings attune_text
               PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
