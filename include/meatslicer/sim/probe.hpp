#pragma once

#include "meatslicer/sim/content.hpp"

namespace meatslicer::sim {

/// What a site is like once it has stood untouched for a second.
struct Probe {
    /// Those that can be broken.
    int bodies = 0;
    /// Pairs, as it was built.
    int overlaps = 0;
    /// Those that have moved or broken since.
    int moving = 0;
};

/// Nothing where no mode is played on sites.
std::optional<Probe> probe_site(const Content& content, SiteRef site, std::string_view seed);

} // namespace meatslicer::sim
