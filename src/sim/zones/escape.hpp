#pragma once

#include "sim/tick.hpp"

// A rule marks no ground that a player could not walk off in time.
namespace meatslicer::sim {

/// Marked ground may be crossed, and barred ground may not.
enum class Patch : std::uint8_t { safe, marked, barred };

/// Whether each player has a straight walk to safe ground within a warning. `patch_at` takes a player's centre.
template <class PatchAt>
bool all_can_walk_clear(const Tick& tick, double warning, PatchAt patch_at) {
    // Of the warning, spent before a player starts to move.
    constexpr double time_to_notice = 0.5;
    constexpr int ways_tried = 16;
    constexpr double stride_length = 24;
    constexpr int most_strides = 16;
    return std::ranges::all_of(tick.players, [&](const Player* player) {
        const double range = walking_speed(*player, tick.content) * std::max(0.0, warning - time_to_notice);
        for (int way = 0; way < ways_tried; ++way) {
            const Vec2 stride = heading(core::tau * way / ways_tried) * stride_length;
            Vec2 at = player->position;
            for (int taken = 0; taken <= most_strides && taken * stride_length <= range; ++taken) {
                const Patch patch = patch_at(at);
                if (patch == Patch::safe) {
                    return true;
                }
                if (patch == Patch::barred && taken > 0) {
                    break;
                }
                at = slide(tick.world.room(), at, stride, tick.rules.player.radius);
            }
        }
        return false;
    });
}

} // namespace meatslicer::sim
