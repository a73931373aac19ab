attune_find_library(svm svm.h)

attune_library(topic_networks SOURCES adversarial.cpp autoencoders.cpp bags.cpp networks.cpp
               PRIVATE attune_train attune_networks)
attune_use_torch(attune_topic_networks)

attune_library(topics SOURCES catalog.cpp fit.cpp lda.cpp probes.cpp spec.cpp words.cpp
               PUBLIC attune_data
               PRIVATE attune_topic_networks attune_train attune_kernels attune::svm ICU::uc)
target_include_directories(attune_topics SYSTEM PRIVATE ${BOOST_MATH_INCLUDE_DIR})
