attune_library(embed SOURCES classifier.cpp PRIVATE attune_open_model)
target_include_directories(attune_embed PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
