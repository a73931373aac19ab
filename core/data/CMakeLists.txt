find_package(pugixml REQUIRED)
attune_library(data SOURCES class_list.cpp column_names.cpp columns.cpp copies.cpp corpus_records.cpp dataset.cpp dates.cpp
                            delimited.cpp examples.cpp formats.cpp groups.cpp json_records.cpp
                            label_cell.cpp label_reading.cpp label_set.cpp
                            labels.cpp near_copies.cpp parts.cpp records.cpp repeats.cpp report.cpp
                            sources.cpp split.cpp table.cpp tokenizer_choice.cpp workbook.cpp
               PUBLIC attune_reading attune_settings attune_text
               PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml)
