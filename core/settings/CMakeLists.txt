attune_library(settings SOURCES settings.cpp table.cpp PUBLIC attune_io)
