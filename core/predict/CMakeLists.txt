attune_library(scores SOURCES anchored_blend.cpp blend.cpp decision.cpp label_blend.cpp measure.cpp
               metrics.cpp model_card.cpp
               PUBLIC attune_data)

attune_library(predict SOURCES attack.cpp attribution.cpp fixed_network.cpp model_file.cpp
               parameter_count.cpp predictor.cpp prototypes.cpp rare_words.cpp scoring.cpp
               PUBLIC attune_data attune_models attune_scores
               PRIVATE attune_encoder attune_output nlohmann_json::nlohmann_json)
attune_use_torch(attune_predict)
