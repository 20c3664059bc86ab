#pragma once

#include "sim/validity/checker.hpp"

namespace meatslicer::sim::day_shift {

/// Its figures, and that nothing in it overlaps.
void check_site(Checker& check, const Content& content, const SiteRow& site);
/// That every job can be done on a site that has passed `check_site`, wherever its things end up.
void check_ways(Checker& check, const Content& content, const SiteRow& site);

} // namespace meatslicer::sim::day_shift
