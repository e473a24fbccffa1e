# The toolchain. `npm start` and `npm test` install it into the user's cache folder.
name: peaceful-queens
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - cmake=4.4
  - ninja=1.13
  - nodejs=24 # Runs the build and the tests, whichever Node started them.
  # The native compiler, its sanitizers and its formatter.
  - clangxx=21.1
  - compiler-rt=21.1
  - clang-format=21.1
  # Libraries.
  - libhwy=1.4.0
  - cli11=2.7
  - nlohmann_json=3.12
  - rapidjson=1.1 # Only for its decoding of UTF-16, which needs no shared library.
  - gtest=1.18
  # Run by the checks: the workflow linter, the page's Python listing, the sharding recipe.
  - actionlint=1.7
  - python=3.13
  - parallel=20260922
