attune_test(settings SOURCES settings_test.cpp LIBRARIES attune_settings)
