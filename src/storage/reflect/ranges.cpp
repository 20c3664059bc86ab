#include "meatslicer/sim/input.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/type.hpp"

#include <algorithm>
#include <array>

// What a file may put in each number. A range passes down to every number inside the member that lists none itself.
// What depends on other values, such as an index, is left to sim::find_fault.
namespace meatslicer::storage {
namespace {

struct Listed {
    /// Empty for every record.
    std::string_view record;
    std::string_view members;
    Range range;
};

constexpr Range share{0, 1};
constexpr Range dial{-10, 10};
constexpr Range floors{1, sim::max_floor};
constexpr Range scores{0, sim::max_score};
constexpr Range ticks{0, limits::replay_ticks};
constexpr Range near_canvas{-1e5, 1e5};
constexpr Range figure{-1e6, 1e6};
/// Overtime compounds health without end, and damage chases it.
constexpr Range vast{-1e300, 1e300};

constexpr auto listed = std::to_array<Listed>({
    {"settings", "best", scores},
    {"settings", "sfx_volume, music_volume, shake, flashes, gore, rumble", share},
    {"settings", "pressure_dial", dial},
    {"settings", "hud_alpha", {0.25, 1}},
    {"settings", "frame_cap", {0, 1000}},
    {"settings", "window_width, window_height", {320, 16384}},
    {"settings", "own_effects_alpha", {0.1, 1}},
    {"settings", "game_speed", {0.5, 1}},
    {"settings", "move_dead_zone, aim_dead_zone", {0.05, 0.6}},
    {"records", "modes, totals", {0, 4e18}},
    {"mode_record", "best_score", scores},
    {"run_summary", "score, kills, level", scores},
    {"run_summary", "ticks, won_at", ticks},
    {"replay_head", "length", ticks},
    {"mark", "tick", ticks},

    {"input", "move_x, move_y", {-sim::full_tilt, sim::full_tilt}},
    {"input", "aim_x, aim_y", near_canvas},

    {"scenario", "pressure", {0.01, 100}},
    {"scenario", "repeat", ticks},
    {"scenario_step", "ticks", ticks},
    {"scenario_step", "move, aim", near_canvas},
    {"scenario_player", "x, y", near_canvas},
    {"scenario_player", "hp", {1, 1e6}},
    {"scenario_enemy", "x, y", near_canvas},
    {"scenario_enemy", "hp", {1e-6, 1e300}},
    {"scenario_boss", "hp_fraction", {1e-9, 1}},

    {"content", "stats, rules, weapons, items, perks, actives, enemies, bosses, butchers, modes, twists, layouts",
     figure},
    {"ramp", "least, most", {-1e9, 1e9}},
    {"stat_row", "cap", vast},
    {"enemy_row", "hp", {1e-3, 1e12}},
    {"boss_row", "hp", {1e-3, 1e12}},

    {"world", "score", scores},
    {"world", "tick, play_ticks, won_at, last_id", {0, 1e15}},
    {"owned_item", "tier", {0, 1000}},
    {"player", "stats", vast},
    {"enemy", "hp, max_hp", vast},
    {"affliction", "rate", vast},
    {"pool", "rate", vast},
    {"shot", "damage", vast},
    {"lob", "damage", vast},
    {"trap", "damage", vast},
    {"tally", "damage", vast},
    {"room", "x, y", {-1000, 1000}},

    {"", "floor, start_floor", floors},
    {"", "dial", dial},
    {"", "position, previous, origin, from, to, aim_point", figure},
    {"", "bounds, area", {-1000, 2000}},
});

bool names(std::string_view members, std::string_view member) {
    while (!members.empty()) {
        if (core::take_name(members) == member) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Range> listed_range(std::string_view record, std::string_view member) {
    const auto found = std::find_if(listed.begin(), listed.end(), [&](const Listed& entry) {
        return (entry.record.empty() || entry.record == record) && names(entry.members, member);
    });
    return found == listed.end() ? std::nullopt : std::optional(found->range);
}

} // namespace meatslicer::storage
