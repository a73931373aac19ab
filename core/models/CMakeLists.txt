attune_library(networks SOURCES attention_lstm.cpp avb_topics.cpp avbc.cpp encoders.cpp
               fine_tuned_encoder.cpp language_model.cpp pooled.cpp pretrained_encoder.cpp probe.cpp
               stacked_bilstm.cpp objective.cpp
               PUBLIC attune_data attune_encoder attune_settings)
attune_use_torch(attune_networks)
set_target_properties(attune_networks PROPERTIES UNITY_BUILD_BATCH_SIZE 12)

attune_library(models SOURCES defaults.cpp common_grams.cpp grams.cpp linear.cpp linear_file.cpp presets.cpp
               registry.cpp svm.cpp
               PUBLIC attune_settings PRIVATE attune_encoder_parts attune_networks attune_kernels attune_text
               nlohmann_json::nlohmann_json)
