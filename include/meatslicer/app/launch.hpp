#pragma once

#include <string>
#include <vector>

namespace meatslicer::app {

/// The program, from its flags to its exit status: 0 fine, 1 the system failed it, 2 bad input.
int launch(const std::vector<std::string>& arguments, const std::string& version);

} // namespace meatslicer::app
