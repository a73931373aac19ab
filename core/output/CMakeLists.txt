find_package(LibArchive REQUIRED)
attune_library(output SOURCES output_file.cpp sheet_file.cpp workbook_file.cpp
               PUBLIC attune_io PRIVATE attune_store attune_text LibArchive::LibArchive)
