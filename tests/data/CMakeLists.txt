find_package(LibArchive REQUIRED)
attune_test(data SOURCES columns_test.cpp copies_test.cpp exports_test.cpp label_sets_test.cpp layouts_test.cpp
                         reading_test.cpp split_test.cpp workbook_test.cpp
            LIBRARIES attune_data LibArchive::LibArchive)

attune_test(batch SOURCES batch_test.cpp
            LIBRARIES attune_batch attune_test_program attune_run nlohmann_json::nlohmann_json)
add_dependencies(batch_test attune-cli)
