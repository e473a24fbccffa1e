find_package(GTest CONFIG REQUIRED)

function(queens_test_program name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE queens_kernel GTest::gmock GTest::gtest_main)
endfunction()

# Compiled as one unit, all the tests take a third of the time that they do apart.
file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
queens_test_program(kernel_tests ${test_sources})
set_target_properties(kernel_tests PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME kernel_tests COMMAND kernel_tests --gtest_brief=1)

# On request, each file is also a program of the same name.
foreach(source ${test_sources})
  cmake_path(GET source STEM name)
  queens_test_program(${name} EXCLUDE_FROM_ALL ${source})
endforeach()
