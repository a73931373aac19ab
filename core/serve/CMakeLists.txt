attune_library(serve SOURCES batcher.cpp http_server.cpp page.cpp requests.cpp server.cpp
               PUBLIC attune_batch
               PRIVATE attune_explain attune_language nlohmann_json::nlohmann_json)
target_include_directories(attune_serve SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})  # all of Boost
# Beast's headers take longer to compile than all the rest.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
