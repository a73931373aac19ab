find_package(Qt6 REQUIRED COMPONENTS Network Test)

attune_test(window SOURCES access_test.cpp data_page_test.cpp encoder_test.cpp figures_test.cpp inspect_test.cpp
                           inspect_widgets_test.cpp
                           label_page_test.cpp language_test.cpp manual_test.cpp paper_test.cpp
                           runs_test.cpp serve_test.cpp several_labels_test.cpp
                           steering_test.cpp story_test.cpp topics_test.cpp widgets_test.cpp window_fixture.cpp
            LIBRARIES attune_test_encoder attune_ui Qt6::Network Qt6::Svg Qt6::Test)
set_target_properties(window_test PROPERTIES AUTOMOC ON)
# The window looks for the command line beside itself.
add_custom_command(TARGET window_test POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E create_symlink $<TARGET_FILE:attune-cli>
                           $<TARGET_FILE_DIR:window_test>/attune-cli)
add_dependencies(window_test attune-cli)

add_executable(window_benchmark window_benchmark.cpp)
target_link_libraries(window_benchmark PRIVATE attune_ui attune_process_policy)
target_compile_options(window_benchmark PRIVATE -O0)
set_target_properties(window_benchmark PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

set(without_display env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM LANGUAGE=en LC_ALL=C.UTF-8
    XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR} $<TARGET_FILE:attune>)
add_test(NAME version_without_display COMMAND ${without_display} --version)
add_test(NAME window_without_display COMMAND ${without_display})
set_tests_properties(version_without_display PROPERTIES TIMEOUT 60
                     PASS_REGULAR_EXPRESSION "attune ${PROJECT_VERSION}")
set_tests_properties(window_without_display PROPERTIES TIMEOUT 60
                     PASS_REGULAR_EXPRESSION "There is no display")
