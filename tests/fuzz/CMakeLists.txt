# libFuzzer targets. The tests only replay the seeds; docs/development.md says how to fuzz.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  return()
endif()

foreach(name positions_fuzzer result_file_fuzzer)
  add_executable(${name} ${name}.cpp)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE queens_kernel)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

file(GLOB seeds CONFIGURE_DEPENDS seeds/*)
add_test(NAME positions_fuzzer COMMAND positions_fuzzer ${seeds})
# The result files of every release are this one's seeds.
file(GLOB result_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/command/files/*.queens)
add_test(NAME result_file_fuzzer COMMAND result_file_fuzzer ${result_files})
