attune_library(io SOURCES message.cpp)
