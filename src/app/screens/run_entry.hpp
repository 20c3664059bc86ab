#pragma once

#include "app/screens/common.hpp"

// One run, as the ledger shows it.
namespace meatslicer::app {

struct RowStyle {
    /// It is kept as the best of its mode, site and size of party.
    bool best = false;
    bool focused = false;
};

/// Those that suit the run in focus.
void draw_column_titles(Ui& ui, Rect row, const storage::RunSummary& run);
void draw_run_row(Context& context, Rect row, const storage::RunSummary& run, const RowStyle& style);
/// The butcher's portrait, the rest of the figures and the whole build; or a party's builds side by side.
void draw_run_details(Context& context, Rect box, const storage::RunSummary& run);

} // namespace meatslicer::app
