# The lab's WebAssembly module. tools/imgui.ts finds Dear ImGui's source; without it there is no lab.
if(NOT QUEENS_IMGUI_DIR)
  return()
endif()

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
  backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND ${QUEENS_IMGUI_DIR}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${QUEENS_IMGUI_DIR} ${QUEENS_IMGUI_DIR}/backends)
target_compile_options(imgui PRIVATE -w)
# A wall of boards has more vertices than 16 bits can number.
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_IMPL_OPENGL_ES3
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEMO_WINDOWS
  IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS)

configure_file(${QUEENS_IMGUI_DIR}/LICENSE.txt ${PROJECT_BINARY_DIR}/imgui-licence.txt COPYONLY)

set(shaders ${PROJECT_SOURCE_DIR}/shaders/heat_map)
file(READ ${shaders}.vert.glsl vertex_shader)
file(READ ${shaders}.frag.glsl fragment_shader)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  ${shaders}.vert.glsl ${shaders}.frag.glsl)
file(CONFIGURE OUTPUT lab_shaders.hpp @ONLY CONTENT [[
constexpr const char* kHeatMapVertexShader = R"glsl(@vertex_shader@)glsl";
constexpr const char* kHeatMapFragmentShader = R"glsl(@fragment_shader@)glsl";
]])

file(GLOB lab_sources CONFIGURE_DEPENDS *.cpp)
add_executable(lab ${lab_sources})
# As one translation unit it compiles and lints in a quarter of the time.
set_target_properties(lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(lab SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lab PRIVATE queens_embind imgui)
target_link_options(lab PRIVATE --no-entry --emit-tsd=lab.d.ts -sENVIRONMENT=web -sEXPORT_ES6
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
