attune_test(embed SOURCES embed_test.cpp LIBRARIES attune_embed attune_run)

# Puts the example under the project's warnings, and where clang-tidy finds its flags.
add_library(example_classify OBJECT ${PROJECT_SOURCE_DIR}/docs/examples/classify/classify.cpp)
target_link_libraries(example_classify PRIVATE attune_embed)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${PROJECT_BINARY_DIR}
         -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS})
string(REPLACE ";" ":" prefixes "${CMAKE_PREFIX_PATH}")
set_tests_properties(install PROPERTIES TIMEOUT 900
                     ENVIRONMENT_MODIFICATION "CMAKE_PREFIX_PATH=path_list_prepend:${prefixes}")

add_test(NAME other_system COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/other-system)
