#pragma once

#include <optional>
#include <string_view>

namespace meatslicer::storage {

/// In pixels, read from the header of a PNG or a JPEG. None for anything else.
std::optional<int> longest_side_of(std::string_view picture);

} // namespace meatslicer::storage
