#pragma once

#include <cstddef>

namespace meatslicer::platform {

struct PageCounts {
    /// Of the pages that are in memory.
    std::size_t bytes = 0;
    /// How often drawing has had to stop until a page was decoded.
    int waits = 0;
};

} // namespace meatslicer::platform
