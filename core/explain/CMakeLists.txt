# Apart, so that what only paints heatmaps or only trains needs no more than it uses.
attune_library(heat_scale SOURCES heat_scale.cpp)
attune_library(timeline SOURCES timeline.cpp timeline_writer.cpp
               PUBLIC attune_predict PRIVATE attune_text nlohmann_json::nlohmann_json)

attune_library(probes SOURCES probes.cpp PUBLIC attune_predict)
attune_use_torch(attune_probes)

attune_library(explain SOURCES calibration.cpp faithfulness.cpp heatmap_html.cpp inspection.cpp
               key_phrases.cpp robustness.cpp rows.cpp sampling.cpp selection.cpp sentence.cpp
               text_map.cpp topic_report.cpp wrong_labels.cpp
               PUBLIC attune_heat_scale attune_output attune_predict attune_timeline
               PRIVATE attune_kernels attune_probes attune_store)
