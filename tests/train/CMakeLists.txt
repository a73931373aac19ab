attune_test(train SOURCES balance_test.cpp pretraining_test.cpp trainer_test.cpp
            LIBRARIES attune_train)
