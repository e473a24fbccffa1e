add_executable(backtrack EXCLUDE_FROM_ALL backtrack.cpp)
target_include_directories(backtrack PRIVATE ${PROJECT_SOURCE_DIR}/wasm)

if(NOT EMSCRIPTEN)
  foreach(program sample gpu_cuts)
    add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
    target_link_libraries(${program} PRIVATE queens_kernel)
  endforeach()
endif()
