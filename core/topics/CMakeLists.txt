attune_find_library(svm svm.h)

attune_library(topic_networks SOURCES adversarial.cpp autoencoders.cpp bags.cpp networks.cpp
               PRIVATE attune_train attune_networks)
attune_use_torch(attune_topic_networks)

attune_library(topics SOURCES catalog.cpp experiment.cpp lda.cpp probes.cpp report.cpp run.cpp words.cpp
               PUBLIC attune_study attune_data
               PRIVATE attune_output attune_topic_networks attune_train attune_kernels attune::svm ICU::uc
                       tomlplusplus::tomlplusplus)
target_include_directories(attune_topics SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
