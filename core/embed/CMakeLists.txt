attune_library(embed SOURCES classifier.cpp PRIVATE attune_predict)
target_include_directories(attune_embed PUBLIC ${PROJECT_SOURCE_DIR}/include)
