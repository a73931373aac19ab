attune_library(settings SOURCES lists.cpp settings.cpp steering.cpp table.cpp upgrade.cpp
               PUBLIC attune_io)
