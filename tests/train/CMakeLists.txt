attune_test(train SOURCES balance_test.cpp control_test.cpp epsilon_test.cpp fairness_test.cpp pretraining_test.cpp
                          settings_effect_test.cpp trainer_test.cpp
            LIBRARIES attune_run attune_study)

add_test(NAME thread_limit COMMAND train_test --gtest_filter=Training.TheSameSeedRepeatsARun*)
set_tests_properties(thread_limit PROPERTIES TIMEOUT 900 PASS_REGULAR_EXPRESSION "PASSED  . 1 test"
                     ENVIRONMENT "OMP_THREAD_LIMIT=1;OMP_DYNAMIC=true")
attune_test_with_avx2(train)
