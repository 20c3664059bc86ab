#pragma once

#include "meatslicer/sim/scenario.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace meatslicer::storage {

/// Reads a scenario's JSON; `file` names it in messages. Throws Error.
sim::Scenario parse_scenario(std::string_view bytes, const std::string& file, const sim::Content& content);

/// From a file, or from standard input if the path is "-". Throws Error.
sim::Scenario read_scenario(const std::filesystem::path& file, const sim::Content& content);

} // namespace meatslicer::storage
