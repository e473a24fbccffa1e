# The `queens` command.
find_package(CLI11 2.1 CONFIG REQUIRED)
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)

file(GLOB command_sources CONFIGURE_DEPENDS *.cpp)
add_executable(queens ${command_sources})
target_link_libraries(queens PRIVATE queens_kernel CLI11::CLI11 nlohmann_json::nlohmann_json
  Threads::Threads)
target_compile_definitions(queens PRIVATE QUEENS_VERSION="${PROJECT_VERSION}")
queens_compile_by_folder(queens)
set_target_properties(queens PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS queens)

# The tests run the optimised command, so a sanitized one is built only when asked for by name.
set_target_properties(queens PROPERTIES EXCLUDE_FROM_ALL ${QUEENS_SANITIZE})
