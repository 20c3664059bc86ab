#pragma once

#include "meatslicer/sim/basics.hpp"

namespace meatslicer::sim {

/// What one player has had from the Counter and the secret rooms.
struct Supplies {
    /// Each point stops one whole hit. Players call it armor; the `armor` stat is the chance to block.
    int plating = 0;
    int backpacks = 0;
    // Seconds, which run down only in a fight.
    double berserk = 0;
    double invulnerable = 0;
    /// Until the next HP of a soul sphere's surplus goes.
    double soul_fade = 0;
    MEATSLICER_FIELDS(plating, backpacks, berserk, invulnerable, soul_fade)
};

struct ContractState {
    static constexpr std::string_view variant_name = "contract";
    /// What this floor's boss door needs, and the room whose fight yields it.
    Key keycard = Key::none;
    int keycard_room = -1;
    std::array<Supplies, max_players> supplies;
    MEATSLICER_FIELDS(keycard, keycard_room, supplies)
};

} // namespace meatslicer::sim
