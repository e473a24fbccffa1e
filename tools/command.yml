# As much of environment.yml as builds the command, for where there is no Emscripten.
name: peaceful-queens-command
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake=4.4
  - ninja=1.13
  - nodejs=24
  - clangxx=21.1
  - libhwy=1.4.0
  - cli11=2.7
  - nlohmann_json=3.12
  - rapidjson=1.1
