// The merge of result files, for script.
#include "kernel/ledger/merge.hpp"

#include <emscripten/bind.h>

#include <string>
#include <utility>
#include <vector>

#include "bindings/message_value.hpp"
#include "bindings/plan_value.hpp"
#include "kernel/ledger/phrases.hpp"
#include "kernel/ledger/result_file.hpp"

namespace queens {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Files);
EMSCRIPTEN_DECLARE_VAL_TYPE(MergedOrRefusal);

MergedOrRefusal merge_files(const Files& files) {
  std::vector<NamedLedger> parts;
  for (int i = 0; i < files["length"].as<int>(); ++i) {
    const auto name = files[i]["name"].as<std::string>();
    Result<Ledger> ledger = read_result_file(files[i]["bytes"].as<std::string>());
    if (!ledger) return MergedOrRefusal(refusal(phrases::kInFile(name, ledger.error().facts)));
    parts.push_back({name, std::move(*ledger)});
  }
  const Result<Merged> merged = merge(parts);
  if (!merged) return MergedOrRefusal(refusal(merged.error()));
  val result = val::object();
  result.set("bytes", typed_array<char>("Uint8Array", write_result_file(merged->ledger)));
  result.set("missing", write_message(merged->missing));
  result.set("line", merged->line);
  return MergedOrRefusal(result);
}

}  // namespace

EMSCRIPTEN_BINDINGS(merge) {
  emscripten::register_type<Files>("{ name: string, bytes: Uint8Array }[]");
  emscripten::register_type<MergedOrRefusal>(
      "{ bytes: Uint8Array<ArrayBuffer>, missing?: " QUEENS_MESSAGE_TYPE
      ", line: string } | " QUEENS_REFUSAL_TYPE);
  emscripten::function("mergeResultFiles(files)", &merge_files);
}

}  // namespace queens
