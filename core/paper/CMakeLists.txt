attune_library(paper SOURCES data_table.cpp method_tables.cpp notes.cpp report.cpp score_tables.cpp tables.cpp
                             topic_tables.cpp
               PUBLIC attune_language attune_study PRIVATE attune_data attune_explain attune_models)
