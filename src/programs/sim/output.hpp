#pragma once

#include <nlohmann/json.hpp>

namespace meatslicer::commands {

using Json = nlohmann::ordered_json;

/// One object a line, flushed, so that a pipe sees each as it comes.
void print(const Json& object);

} // namespace meatslicer::commands
