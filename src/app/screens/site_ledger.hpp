#pragma once

#include "app/screens/common.hpp"

// The records' table of bests: a row for each site, and a column for each job.
namespace meatslicer::app {

/// More than one only if mods have added sites or jobs.
int site_ledger_pages(const sim::Content& content);
void draw_site_ledger(Context& context, Rect area, int page);

} // namespace meatslicer::app
