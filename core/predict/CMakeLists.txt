attune_library(scores SOURCES anchored_blend.cpp blend.cpp decision.cpp label_blend.cpp measure.cpp
               metrics.cpp model_card.cpp review_policy.cpp
               PUBLIC attune_data PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(attune_scores SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})

attune_library(predict SOURCES attack.cpp attribution.cpp fixed_network.cpp model_file.cpp
               parameter_count.cpp predictor.cpp prototypes.cpp rare_words.cpp scoring.cpp
               PUBLIC attune_data attune_models attune_scores
               PRIVATE attune_encoder attune_output nlohmann_json::nlohmann_json)
attune_use_torch(attune_predict)
