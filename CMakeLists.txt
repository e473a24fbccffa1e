# One build for both targets. Under Emscripten it makes the WebAssembly modules; with any other
# compiler, the `queens` command and, on request, the tests.
cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(peaceful-queens VERSION ${version} LANGUAGES CXX)

option(QUEENS_TESTS "Build the kernel's tests" OFF)
option(QUEENS_STATIC "On Linux, link the command into one file that runs anywhere" OFF)
option(QUEENS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # It warns wrongly of "text" + std::string.
endif()

if(QUEENS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fno-exceptions -Wno-version-check)
endif()

file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS wasm/kernel/*.cpp)
add_library(queens_kernel STATIC ${kernel_sources})
target_include_directories(queens_kernel PUBLIC wasm)
target_compile_options(queens_kernel PRIVATE -fno-exceptions)

# The kernel holds the text of each WGSL shader, without its comments, as shaders::<name>.
file(GLOB shader_files CONFIGURE_DEPENDS shaders/*.wgsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_files})
foreach(shader ${shader_files})
  cmake_path(GET shader STEM name)
  file(READ ${shader} code)
  string(REGEX REPLACE " *//[^\n]*" "" code "${code}")
  string(APPEND shader_texts "constexpr const char* ${name} = R\"wgsl(${code})wgsl\";\n")
endforeach()
file(CONFIGURE OUTPUT generated/gpu_shaders.hpp @ONLY
  CONTENT "#pragma once\nnamespace queens::gpu::shaders {\n@shader_texts@}\n")
target_include_directories(queens_kernel SYSTEM PRIVATE ${CMAKE_BINARY_DIR}/generated)

# Reading headers is most of a compiler's work, so each folder is compiled as one unit, and its files
# must not define the same name. The counter's files stay apart, as they were tuned that way.
function(queens_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources EXCLUDE REGEX "/wasm/kernel/count/")
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
queens_compile_by_folder(queens_kernel)

# Adds a folder that has a CMakeLists.txt of its own.
function(queens_add_folder folder)
  file(GLOB list_file CONFIGURE_DEPENDS ${folder}/CMakeLists.txt)
  if(list_file)
    add_subdirectory(${folder})
  endif()
endfunction()

if(EMSCRIPTEN)
  include(wasm/bindings/modules.cmake)
  queens_add_folder(wasm/lab)
else()
  # kernel/count/instruction_set.cpp asks the processor for these, by names that older compilers lack.
  include(CheckCXXSourceCompiles)
  check_cxx_source_compiles([[
    int main() {
    #ifdef __x86_64__
      return __builtin_cpu_supports("x86-64-v4") && __builtin_cpu_supports("vaes");
    #endif
    }]] QUEENS_COMPILER_KNOWS_PROCESSORS)
  if(NOT QUEENS_COMPILER_KNOWS_PROCESSORS)
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} is too old for this project. "
      "Name another with -DCMAKE_CXX_COMPILER, in a new build folder: GCC 12 will do.")
  endif()
  find_package(hwy 1.4 CONFIG REQUIRED)
  # Its headers alone, so that the command needs no shared library.
  target_include_directories(queens_kernel SYSTEM PUBLIC $<TARGET_PROPERTY:hwy::hwy,INTERFACE_INCLUDE_DIRECTORIES>)
  queens_add_folder(wasm/cli)
  queens_add_folder(wasm/gpu)
  if(QUEENS_TESTS)
    enable_testing()
    add_subdirectory(tests/kernel)
    queens_add_folder(tests/fuzz)
  endif()
endif()
queens_add_folder(tests/bench)
