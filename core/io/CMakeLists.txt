find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

attune_library(io SOURCES atomic_file.cpp checksum.cpp csv_line.cpp file.cpp input_claim.cpp
               memory.cpp message.cpp run_file_names.cpp safetensors.cpp system.cpp
               PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(attune_io SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
set_source_files_properties(system.cpp PROPERTIES
                            COMPILE_DEFINITIONS ATTUNE_VERSION="${PROJECT_VERSION}")
# g++ cannot honour xxHash's always_inline at -Og.
target_compile_definitions(attune_io PRIVATE $<$<CONFIG:Debug>:XXH_NO_INLINE_HINTS>)

find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
attune_library(reading SOURCES decoding.cpp foreign_files.cpp input.cpp isolated.cpp
               PUBLIC attune_io PRIVATE ICU::uc LibArchive::LibArchive ZLIB::ZLIB)
