find_package(pugixml REQUIRED)
find_path(FREEXL_INCLUDE_DIR freexl.h REQUIRED)
find_library(FREEXL_LIBRARY freexl REQUIRED)
attune_library(data
  SOURCES
    column_names.cpp dates.cpp examples.cpp label_set.cpp target.cpp labels.cpp report.cpp tokenizer_choice.cpp
    readers/cells.cpp readers/corpus_records.cpp readers/delimited.cpp readers/file_names.cpp
    readers/json_records.cpp readers/ods_records.cpp readers/records.cpp readers/tool_layouts.cpp
    readers/workbook.cpp readers/xls_records.cpp readers/xlsx_records.cpp
    interpretation/class_list.cpp interpretation/class_matching.cpp interpretation/columns.cpp
    interpretation/dataset.cpp interpretation/formats.cpp interpretation/headers.cpp
    interpretation/label_cell.cpp interpretation/label_collector.cpp interpretation/label_columns.cpp
    interpretation/label_guess.cpp interpretation/label_reading.cpp interpretation/opening.cpp
    interpretation/label_rows.cpp interpretation/table.cpp interpretation/text_guess.cpp
    splitting/copies.cpp splitting/groups.cpp splitting/near_copies.cpp splitting/parts.cpp
    splitting/repeats.cpp splitting/sources.cpp splitting/split.cpp
  PUBLIC attune_reading attune_settings attune_text
  PRIVATE ICU::i18n ICU::uc nlohmann_json::nlohmann_json pugixml::pugixml ${FREEXL_LIBRARY})
target_include_directories(attune_data SYSTEM PRIVATE ${FREEXL_INCLUDE_DIR})
