attune_find_library(xlsxwriter xlsxwriter.h)
attune_library(batch SOURCES answers.cpp classify.cpp
               PUBLIC attune_data attune_predict
               PRIVATE attune::xlsxwriter nlohmann_json::nlohmann_json)
