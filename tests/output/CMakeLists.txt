find_package(LibArchive REQUIRED)
attune_test(output SOURCES paper_table_test.cpp returned_workbook_test.cpp
            LIBRARIES attune_data attune_output LibArchive::LibArchive)
