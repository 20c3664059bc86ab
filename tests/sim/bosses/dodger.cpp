#include "sim/bosses/dodger.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "sim/bosses/routines.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <fmt/format.h>
#include <optional>
#include <tuple>
#include <variant>

namespace meatslicer::test {
namespace {

using core::Vec2;
using sim::World;

constexpr int reaction_ticks = 15;
constexpr int stride_ticks = 12;
constexpr double margin = 2;
/// For the last shots of a pattern to pass.
constexpr int aftermath_ticks = 150;
constexpr int longest_pattern_ticks = 1200;
/// Two ways that reach one cell at one time count as one.
constexpr double cell_size = 14;
/// A way that takes more strides than this to find is too narrow to count.
constexpr int most_strides = 12000;
constexpr int standing = 8;

struct Stand {
    std::string_view name;
    double distance;
    bool by_wall;
};
constexpr std::array stands{Stand{"near", 170, false}, Stand{"far", 300, false}, Stand{"by a wall", 240, true}};

/// Escorts stay, since they change what their boss does, but are harmless.
void shoot_minions(World& world) {
    std::erase_if(world.enemies, [](const sim::Enemy& enemy) { return !enemy.boss && !enemy.elite; });
    for (sim::Enemy& enemy : world.enemies) {
        enemy.pinned = !enemy.boss;
    }
}

/// The pattern that is under way, for a boss that has a written order.
std::optional<std::string> written_pattern(const sim::Content& content, const sim::BossFight& fight) {
    if (const sim::RoutinePlace* place = sim::routine_place(fight)) {
        const bool is_on = std::holds_alternative<sim::zone_boss::Telling>(place->state) ||
                           std::holds_alternative<sim::zone_boss::Attacking>(place->state);
        return is_on ? std::optional(sim::routine_pattern(content, fight)->name) : std::nullopt;
    }
    const auto* foreman = std::get_if<sim::ForemanMind>(&fight.mind);
    if (foreman == nullptr || std::holds_alternative<sim::the_foreman::Resting>(foreman->state) ||
        std::holds_alternative<sim::the_foreman::ChangingShift>(foreman->state)) {
        return std::nullopt;
    }
    const auto& kit = std::get<sim::ForemanKit>(content[fight.boss].kit);
    return std::string(core::name_of(kit.shifts[foreman->shift].jobs[foreman->job].move));
}

/// A tell of any other boss is a pattern, and one that brings more volleys is another.
std::string told_pattern(const World& world, const sim::Content& content) {
    const std::size_t volleys = sim::told_volleys(world, content).size();
    const std::string_view move = core::name_of(world.boss.value().tell.value().move);
    return volleys > 1 ? fmt::format("{} x{}", move, volleys) : std::string(move);
}

class Search {
public:
    explicit Search(const sim::Content& content) : content_(content) {}

    bool finds_a_way(const World& start) {
        World& world = at_depth(0) = start;
        world.setup.god = false;
        // What earlier patterns left was aimed at somebody who did not have to dodge it.
        std::erase_if(world.hostile_shots, [](const sim::HostileShot& shot) { return !shot.held; });
        std::erase_if(world.hazards, [](const sim::Hazard& hazard) { return hazard.age > 1.5 * sim::dt; });
        // The dodger has been put down with no regard to the bile or the cattle, so he is warned afresh.
        if (auto* gut = std::get_if<sim::GutState>(&world.rule); gut != nullptr && gut->tide) {
            gut->tide->spasm.age = 0;
        }
        for (sim::Stampede& stampede : world.stampedes) {
            stampede.age = stampede.attacker.boss ? stampede.age : 0;
        }
        // Nor was he there to see the warning of a press that he has been put under.
        std::erase_if(world.machine_strokes, [&](const sim::MachineStroke& stroke) {
            return !stroke.attacker.boss &&
                   stroke.catches(world.players.front().position, content_.rules.player.radius);
        });
        pattern_ = written_pattern(content_, world.boss.value());
        began_ = world.tick;
        seen_.clear();
        return go_on(0, {.direction = standing, .held_until = began_ + reaction_ticks});
    }

private:
    struct Course {
        int direction = standing;
        std::int64_t held_until = 0;
        /// Zero while the pattern lasts.
        std::int64_t safe_at = 0;
    };

    World& at_depth(std::size_t depth) {
        worlds_.resize(std::max(worlds_.size(), depth + 1));
        return worlds_[depth];
    }

    /// Says whether it got to the end of the stride unhurt.
    bool stride(World& world, Course& course) {
        sim::Input input;
        input.set_move(course.direction == standing ? Vec2{} : core::heading(core::tau * course.direction / 8));
        const std::int64_t from = world.tick;
        const std::int64_t damage = world.log.damage_taken;
        // A late tell lengthens the stride only once, so that a run of them cannot freeze the dodger.
        bool has_flinched = false;
        while (world.tick < std::max(from + stride_ticks, course.held_until)) {
            input.set_aim(world.enemies.front().position);
            sim::step(world, content_, {input}, events_);
            shoot_minions(world);
            if (world.log.damage_taken > damage) {
                return false;
            }
            if (!has_flinched && events_.count(sim::EventKind::boss_tell) > 0) {
                course.held_until = world.tick + reaction_ticks;
                has_flinched = true;
            }
        }
        const bool is_over = !pattern_ || written_pattern(content_, world.boss.value()) != pattern_ ||
                             world.tick > began_ + longest_pattern_ticks;
        if (course.safe_at == 0 && is_over && (pattern_ || !world.boss.value().tell || world.tick > began_ + 60)) {
            course.safe_at = world.tick + aftermath_ticks;
        }
        return true;
    }

    bool go_on(std::size_t depth, Course course) {
        World& world = at_depth(depth);
        if (std::ssize(seen_) > most_strides || !stride(world, course)) {
            return false;
        }
        if (course.safe_at > 0 && world.tick >= course.safe_at) {
            return true;
        }
        const Vec2 cell = world.players.front().position / cell_size;
        if (!seen_.emplace(world.tick, static_cast<int>(cell.x), static_cast<int>(cell.y)).second) {
            return false;
        }
        return std::ranges::any_of(directions_by_promise(world), [&](int direction) {
            at_depth(depth + 1) = world;
            return go_on(depth + 1, {direction, 0, course.safe_at});
        });
    }

    /// Circling the boss in open floor is tried first, which only makes the search shorter.
    static std::array<int, 9> directions_by_promise(const World& world) {
        const Vec2 here = world.players.front().position;
        const Vec2 boss = world.enemies.front().position;
        const core::Rect open = world.room().bounds.inset(80);
        const Vec2 round = core::right_of(core::normalized(here - boss));
        std::array<double, 9> costs{};
        std::array<int, 9> order{};
        for (int direction = 0; direction <= standing; ++direction) {
            const Vec2 way = direction == standing ? Vec2{} : core::heading(core::tau * direction / 8) * 36;
            costs[direction] = std::abs(core::distance(here + way, boss) - 230) - 0.7 * std::abs(dot(way, round)) -
                               0.2 * dot(way, world.players.front().velocity) / 178 +
                               1.5 * core::distance(here + way, open.clamp(here + way));
            order[direction] = direction;
        }
        std::ranges::stable_sort(order, {}, [&](int direction) { return costs[direction]; });
        return order;
    }

    const sim::Content& content_;
    /// Kept from search to search, with the room that their lists have made.
    std::deque<World> worlds_;
    sim::Events events_;
    std::set<std::tuple<std::int64_t, int, int>> seen_;
    std::optional<std::string> pattern_;
    std::int64_t began_ = 0;
};

/// The point at about the stand's distance from the boss that is nearest to the middle, or to the south wall's.
Vec2 place_for(const World& world, const Stand& stand) {
    constexpr int bearings = 16;
    const core::Rect floor = world.room().bounds.inset(stand.by_wall ? 45 : 90);
    const Vec2 boss = world.enemies.front().position;
    const Vec2 wanted = stand.by_wall ? Vec2{floor.centre().x, floor.bottom} : floor.centre();
    std::array<Vec2, bearings> places;
    for (int bearing = 0; bearing < bearings; ++bearing) {
        places[bearing] = floor.clamp(boss + core::heading(core::tau * (bearing + 0.3) / bearings) * stand.distance);
    }
    return std::ranges::min(places, {}, [&](Vec2 place) {
        return core::distance(place, wanted) + 10 * (stand.distance - core::distance(place, boss));
    });
}

void watch_from(const Stand& stand, const sim::Content& content, const Meeting& meeting, Search& search,
                Dodges& dodges) {
    constexpr int watched_ticks = 50 * sim::ticks_per_second;
    World world = sim::stage(content, {.seed = meeting.seed,
                                       .floor = meeting.floor,
                                       .player = {.god = true},
                                       .boss = {{meeting.health, meeting.boss}},
                                       .mode = meeting.mode,
                                       .zone = sim::zone_of_floor(content, content[meeting.mode],
                                                                  core::hash_text(meeting.seed), meeting.floor)});
    world.players.front().stats[sim::Stat::move_speed] = 1;
    world.players.front().stats[sim::Stat::armor] = 0;
    std::set<std::string> tried;
    sim::Events events;
    for (int tick = 0; tick < watched_ticks; ++tick) {
        const sim::BossFight& fight = world.boss.value();
        const bool was_idle = !written_pattern(content, fight) && !fight.tell && fight.dash_left == 0;
        if (was_idle) {
            world.players.front().position = place_for(world, stand);
        }
        sim::Input input;
        input.set_aim(world.enemies.front().position);
        sim::step(world, content, {input}, events);
        shoot_minions(world);
        // A tell that follows on from another is met in the search that began with that one.
        if (!was_idle || events.count(sim::EventKind::boss_tell) == 0) {
            continue;
        }
        const std::string name = written_pattern(content, fight).value_or(told_pattern(world, content));
        dodges.met.insert(name);
        if (tried.insert(name).second && !search.finds_a_way(world)) {
            dodges.failed.insert(fmt::format("{}, {}", name, stand.name));
        }
    }
}

} // namespace

Dodges try_to_dodge(const sim::Content& content, const Meeting& meeting) {
    sim::Content wider = content;
    wider.rules.player.radius += margin;
    Search search(wider);
    Dodges dodges;
    for (const Stand& stand : stands) {
        watch_from(stand, wider, meeting, search, dodges);
    }
    return dodges;
}

} // namespace meatslicer::test
