#pragma once

#include <cstdint>
#include <string>

namespace meatslicer::view {

/// What the records say of a mode's earlier runs, for those who talk about them.
struct PastRuns {
    enum class End { none, died, quit, won };

    End last_end = End::none;
    int last_floor = 1;
    /// "a Shambler", "Bone Saw's shot".
    std::string last_killer{};
    bool has_won = false;
    /// The bests to beat in this very mode, and on this site if it has sites. Zero for none.
    std::int64_t best_score = 0;
    int fastest_win_ticks = 0;
};

} // namespace meatslicer::view
