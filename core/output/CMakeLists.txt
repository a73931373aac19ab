find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED)
attune_library(output SOURCES annotated_sheet.cpp column_insertion.cpp form_workbook.cpp output_file.cpp
                              paper_table.cpp sheet_file.cpp table_latex.cpp table_workbook.cpp
                              workbook_copy.cpp workbook_editor.cpp workbook_file.cpp
                              workbook_frame.cpp workbook_parts.cpp
               PUBLIC attune_io
               PRIVATE attune_data attune_text LibArchive::LibArchive pugixml::pugixml)
