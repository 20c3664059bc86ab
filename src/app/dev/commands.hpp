#pragma once

#include "meatslicer/app/run_session.hpp"

#include <string>
#include <string_view>

namespace meatslicer::app {

/// Carries out one line of the console and returns the answer. Throws std::runtime_error for a line that is wrong.
std::string run_command(RunSession& run, std::string_view line);

std::string console_help();

} // namespace meatslicer::app
