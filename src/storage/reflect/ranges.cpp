#include "meatslicer/sim/input.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/ids.hpp"
#include "meatslicer/storage/records.hpp"
#include "meatslicer/storage/settings.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/type.hpp"
#include "storage/replay/parts.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

// What a file may put in each number. A range passes down to every number inside the member that lists none itself.
// What depends on other values, such as an index, is left to sim::find_fault.
namespace meatslicer::storage {
namespace {

struct Listed {
    /// Null for every record.
    const std::type_info* record;
    /// As files spell them.
    std::string_view members;
    Range range;
};

/// Naming a member that the record lacks stops the build.
template <class Record>
consteval Listed of(std::string_view members, Range range) {
    for (std::string_view rest = members; !rest.empty();) {
        if (!lists_name(Record::field_names, core::take_name(rest))) {
            throw std::logic_error("the record has no such member");
        }
    }
    return {&typeid(Record), members, range};
}

constexpr Range share{0, 1};
constexpr Range dead_zone{0.05, 0.6};
constexpr Range dial{-10, 10};
constexpr Range floors{1, sim::max_floor};
constexpr Range scores{0, sim::max_score};
constexpr Range ticks{0, limits::replay_ticks};
constexpr Range near_room{-1e5, 1e5};
constexpr Range figure{-1e6, 1e6};
/// Overtime compounds health without end, and damage chases it.
constexpr Range vast{-1e300, 1e300};

constexpr auto listed = std::to_array<Listed>({
    of<Settings>("best", scores),
    of<Settings>("sfx_volume, music_volume, shake, flashes, gore, rumble", share),
    of<Settings>("pressure_dial", dial),
    of<Settings>("hud_alpha", {0.25, 1}),
    of<Settings>("frame_cap", {0, 1000}),
    of<Settings>("window_width, window_height", {320, 16384}),
    of<Settings>("own_effects_alpha", {0.1, 1}),
    of<Settings>("game_speed", {0.5, 1}),
    of<Settings>("move_dead_zone, aim_dead_zone", dead_zone),
    of<PartnerSettings>("move_dead_zone, aim_dead_zone", dead_zone),
    of<PartnerSettings>("rumble", share),
    of<Records>("modes, parties, totals, sites, job_totals", {0, 4e18}),
    of<ModeRecord>("best_score", scores),
    of<RunSummary>("score, kills, level", scores),
    of<RunSummary>("ticks, won_at", ticks),
    of<RunSummary>("joined_after_win", {0, sim::max_players - 1}),
    of<JobSheet>("balance", {-sim::max_score, sim::max_score}),
    of<JobSheet>("things, broken, litres, best_combo", {0, 1e9}),
    of<SiteRecord>("best_combo, most_litres", {0, 1e9}),
    of<ReplayHead>("length", ticks),
    of<ReplayHead>("order", scores),
    of<Mark>("tick, play_tick", ticks),
    of<Mark>("player", {0, sim::max_players - 1}),

    of<sim::Input>("move_x, move_y", {-sim::full_tilt, sim::full_tilt}),
    of<sim::Input>("aim_x, aim_y", near_room),
    of<sim::Input>("gun", {0, sim::max_guns}),
    of<sim::Input>("cycle", {-1, 1}),

    of<sim::Scenario>("pressure", {0.01, 100}),
    of<sim::Scenario>("repeat", ticks),
    of<sim::ScenarioStep>("ticks", ticks),
    of<sim::ScenarioStep>("gun", {0, sim::max_guns}),
    of<sim::ScenarioStep>("move, aim", near_room),
    of<sim::ScenarioPlayer>("x, y", near_room),
    of<sim::ScenarioPlayer>("hp", {1, 1e6}),
    of<sim::ScenarioEnemy>("x, y", near_room),
    of<sim::ScenarioEnemy>("hp", {1e-6, 1e300}),
    of<sim::ScenarioBoss>("hp_fraction", {1e-9, 1}),

    of<sim::Content>("stats, rules, weapons, items, perks, actives, enemies, bosses, butchers, modes, twists, layouts, "
                     "affixes, zones, recipes, events, secrets, remarks, things, sites",
                     figure),
    of<sim::Ramp>("least, most", {-1e9, 1e9}),
    of<sim::StatRow>("cap", vast),
    of<sim::EnemyRow>("hp", {1e-3, 1e12}),
    of<sim::BossRow>("hp", {1e-3, 1e12}),

    of<sim::World>("score", scores),
    of<sim::World>("tick, play_ticks, won_at, last_id", {0, 1e15}),
    of<sim::Holding>("floor", {0, sim::max_floor}),
    of<sim::OwnedItem>("tier", {0, 1000}),
    of<sim::Player>("stats", vast),
    of<sim::World>("stats", vast),
    of<sim::Enemy>("hp, max_hp", vast),
    of<sim::Affliction>("rate", vast),
    of<sim::Pool>("rate", vast),
    of<sim::Shot>("damage", vast),
    of<sim::Lob>("damage", vast),
    of<sim::Trap>("damage", vast),
    of<sim::Gadget>("amount", vast),
    of<sim::Skewers>("damage", vast),
    of<sim::QuirkState>("stores", vast),
    of<sim::Body>("hp", vast),
    of<sim::Tally>("damage", vast),
    of<sim::Contribution>("damage", vast),
    of<sim::Room>("x, y", {-1000, 1000}),

    {nullptr, "floor, start_floor", floors},
    {nullptr, "dial", dial},
    {nullptr, "position, previous, origin, from, to, aim_point, mark", figure},
    {nullptr, "bounds, area", {-1000, 5000}},
});

} // namespace

std::optional<Range> listed_range(const std::type_info& record, std::string_view member) {
    const auto found = std::find_if(listed.begin(), listed.end(), [&](const Listed& entry) {
        return (entry.record == nullptr || *entry.record == record) && lists_name(entry.members, member);
    });
    return found == listed.end() ? std::nullopt : std::optional(found->range);
}

} // namespace meatslicer::storage
