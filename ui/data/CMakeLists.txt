# Part of attune_ui, whose widgets and precompiled header these share.
target_sources(attune_ui PRIVATE classify_file_dialog.cpp data_loader.cpp data_page.cpp
               class_table.cpp data_tables.cpp file_slots.cpp reading_form.cpp report_view.cpp)
target_link_libraries(attune_ui PUBLIC attune_batch)
