# The `queens` command.
find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_path(RAPIDJSON_PARENT rapidjson/encodedstream.h REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

file(GLOB command_sources CONFIGURE_DEPENDS *.cpp)
add_executable(queens ${command_sources})
target_link_libraries(queens PRIVATE queens_kernel CLI11::CLI11 nlohmann_json::nlohmann_json
  Threads::Threads)
target_include_directories(queens SYSTEM PRIVATE ${RAPIDJSON_PARENT})
target_compile_definitions(queens PRIVATE QUEENS_VERSION="${PROJECT_VERSION}")
queens_compile_by_folder(queens)
set_target_properties(queens PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
  INSTALL_RPATH_USE_LINK_PATH ON)
if(QUEENS_STATIC AND LINUX)
  # libstdc++ refers to these weakly, and a static link would leave them null unless asked for them.
  set(weak __pthread_key_create cond_broadcast cond_destroy cond_signal cond_wait create detach
      getspecific join key_create key_delete mutex_lock mutex_unlock once rwlock_rdlock
      rwlock_unlock rwlock_wrlock setspecific)
  list(TRANSFORM weak PREPEND pthread_ REGEX "^[a-z]")
  list(TRANSFORM weak PREPEND LINKER:--undefined=)
  target_link_options(queens PRIVATE -static -s ${weak})
  set_target_properties(queens PROPERTIES SKIP_BUILD_RPATH ON INSTALL_RPATH_USE_LINK_PATH OFF)
endif()
install(TARGETS queens)

# The tests run the optimised command, so a sanitized one is built only when asked for by name.
set_target_properties(queens PROPERTIES EXCLUDE_FROM_ALL ${QUEENS_SANITIZE})
