# Debian's Python, for which scripts/packages.sh installs what the tests need.
add_test(NAME python COMMAND /usr/bin/python3 -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(python PROPERTIES TIMEOUT 900 ENVIRONMENT
                     "PYTHONPATH=${PROJECT_SOURCE_DIR}/python;ATTUNE_CLI=$<TARGET_FILE:attune-cli>")
