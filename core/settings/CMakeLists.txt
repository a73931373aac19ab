attune_library(settings SOURCES lists.cpp settings.cpp steering.cpp table.cpp PUBLIC attune_io)
