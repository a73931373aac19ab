# Part of attune_ui, whose widgets and precompiled header these share.
target_sources(attune_ui PRIVATE class_panel.cpp coders_view.cpp groups_view.cpp label_desk.cpp
               label_page.cpp label_session.cpp project_dialog.cpp
               findings_text.cpp findings_view.cpp text_panel.cpp)
target_link_libraries(attune_ui PUBLIC attune_label)
