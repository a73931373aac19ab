find_package(pugixml REQUIRED)
find_path(FREEXL_INCLUDE_DIR freexl.h REQUIRED)
find_library(FREEXL_LIBRARY freexl REQUIRED)
attune_library(data SOURCES cells.cpp class_list.cpp column_names.cpp columns.cpp copies.cpp
                            corpus_records.cpp dataset.cpp dates.cpp delimited.cpp examples.cpp
                            file_names.cpp formats.cpp groups.cpp headers.cpp json_records.cpp
                            label_cell.cpp label_reading.cpp label_set.cpp labels.cpp near_copies.cpp
                            ods_records.cpp parts.cpp records.cpp repeats.cpp report.cpp sources.cpp
                            split.cpp table.cpp tokenizer_choice.cpp tool_layouts.cpp workbook.cpp
                            xls_records.cpp xlsx_records.cpp
               PUBLIC attune_reading attune_settings attune_text
               PRIVATE nlohmann_json::nlohmann_json pugixml::pugixml ${FREEXL_LIBRARY})
target_include_directories(attune_data SYSTEM PRIVATE ${FREEXL_INCLUDE_DIR})
