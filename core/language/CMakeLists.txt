find_package(pugixml REQUIRED)
attune_library(language SOURCES chinese.cpp language.cpp PUBLIC attune_io PRIVATE pugixml::pugixml)

set(chinese ${PROJECT_SOURCE_DIR}/translations/attune_zh_CN.ts)
set_source_files_properties(chinese.cpp PROPERTIES OBJECT_DEPENDS ${chinese}
                            COMPILE_DEFINITIONS ATTUNE_CHINESE_FILE="${chinese}")
