# The C++ linter. From version 22 it skips the standard headers, and takes less than half the time.
# Emscripten holds the main toolchain at 21, so it has a prefix of its own.
name: peaceful-queens-clang-tidy
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22.1
  - clang-22=22.1 # The compiler's own headers.
  - libclang13=22.1 # Else a second, newer LLVM comes too.
