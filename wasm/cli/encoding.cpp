// RapidJSON both tells the encoding and decodes it. It is headers alone, whereas conda-forge has
// simdutf and ICU only as shared libraries, which a static command cannot use.
#include "cli/encoding.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include "kernel/notation/phrases.hpp"

namespace queens {

Result<std::string> as_utf8(std::string bytes) {
  using Transcoder = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>;
  rapidjson::MemoryStream source(bytes.data(), bytes.size());
  rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input(source);
  if (input.GetType() == rapidjson::kUTF8) return bytes;
  rapidjson::StringBuffer text;
  // The stream gives 0 once it has ended. Any earlier 0 is passed on, for the reader to refuse.
  while (input.Peek() != 0 || source.Tell() < bytes.size()) {
    if (!Transcoder::Transcode(input, text)) return Error{phrases::kNotUtf8()};
  }
  return std::string(text.GetString(), text.GetSize());
}

}  // namespace queens
