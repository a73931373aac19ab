attune_library(principal_axes SOURCES principal_axes.cpp)
attune_use_torch(attune_principal_axes)

attune_library(explain SOURCES calibration.cpp comparison.cpp faithfulness.cpp heat_scale.cpp heatmap_html.cpp
               inspection.cpp key_phrases.cpp outside_answers.cpp robustness.cpp rows.cpp sampling.cpp selection.cpp
               text_map.cpp threshold_curve.cpp topic_report.cpp word_columns.cpp wrong_labels.cpp
               PUBLIC attune_output attune_open_model
               PRIVATE attune_kernels attune_principal_axes attune_store)
target_include_directories(attune_explain SYSTEM PUBLIC ${BOOST_MATH_INCLUDE_DIR})
