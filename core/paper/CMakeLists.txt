attune_library(paper SOURCES data_table.cpp method_tables.cpp score_tables.cpp tables.cpp
               PUBLIC attune_study PRIVATE attune_explain attune_models)
