# What needs no tensor, and so no LibTorch header.
attune_library(train_plan SOURCES assembly.cpp baseline.cpp batch_order.cpp controls.cpp
               data_checks.cpp encoder_setup.cpp memory_check.cpp pretrained.cpp run_probe.cpp
               skip_gram.cpp train_state.cpp training_data.cpp verdict.cpp
               PUBLIC attune_encoder attune_hub attune_open_model attune_store PRIVATE attune_kernels attune_text)

attune_library(train SOURCES balance.cpp branch.cpp checkpoint.cpp duration.cpp epsilon.cpp first_weights.cpp fit.cpp learner.cpp
               trainer.cpp validator.cpp
               PUBLIC attune_train_plan PRIVATE attune_int8)
attune_use_torch(attune_train)
