find_package(LibArchive REQUIRED)
attune_library(reading SOURCES decoding.cpp input.cpp
               PUBLIC attune_io PRIVATE ICU::uc LibArchive::LibArchive)
