add_executable(attune main.cpp)
target_link_libraries(attune PRIVATE attune_ui)
