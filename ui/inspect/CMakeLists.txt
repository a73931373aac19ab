# Part of attune_ui, whose widgets and precompiled header these share.
target_sources(attune_ui PRIVATE case_study.cpp compare_tab.cpp confidence_tab.cpp csv_button.cpp errors_tab.cpp
               explanation.cpp faithfulness_tab.cpp inspect_page.cpp inspect_tab.cpp item_table.cpp
               robustness_tab.cpp row_list.cpp subject.cpp task.cpp
               thresholds_tab.cpp timeline_tab.cpp topics_tab.cpp)
target_link_libraries(attune_ui PUBLIC attune_explain)
