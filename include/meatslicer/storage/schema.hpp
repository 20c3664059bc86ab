#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::storage {

/// Each table, then "scenario" and "settings".
std::vector<std::string> schema_names();

/// The JSON Schema (draft 7) of one of those files, for editors. Throws Error for another name.
std::string json_schema(std::string_view name);

} // namespace meatslicer::storage
