// The picture never zooms, so in a room larger than the screen the party is kept within one.
#include "sim/party/party.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::sim {
namespace {

/// From the screen's edge to those who are furthest apart.
constexpr double margin = 64;
/// One who is caught on something is hauled to the others once they lag by this much more.
constexpr double slack = 24;
constexpr double ghost_margin = 40;

/// The party as it is strung out along one of the screen's sides.
class Line {
public:
    Line(Tick& tick, Vec2 way) : tick_(tick), way_(way) {
        for (Player& player : tick.world.players) {
            if (player.is_standing()) {
                standing_.push(&player);
            }
        }
    }

    void draw_in() {
        if (standing_.size() < 2) {
            return;
        }
        const auto [last, first] =
            std::ranges::minmax(standing_, {}, [&](const Player* player) { return along(*player); });
        const double longest = dot(core::canvas_size, way_) - 2 * margin;
        const double excess = along(*first) - along(*last) - longest;
        if (excess <= 0) {
            return;
        }
        const double least = along(*last) + excess * share_of_last(*last, *first);
        for (Player* player : standing_) {
            bring(*player, std::clamp(along(*player), least, least + longest), along(*player) < least ? *first : *last);
        }
    }

private:
    double along(const Player& player) const { return dot(player.position, way_); }
    double stride(const Player& player) const { return dot(player.position - player.previous, way_); }

    /// In a fight whoever strays is held, so that nobody is pulled into harm. After it the party goes the way that most
    /// of it walks, so that nobody can keep the rest from a door.
    double share_of_last(const Player& last, const Player& first) const {
        constexpr double even = 0.5;
        if (tick_.world.room().cleared) {
            double pull = 0;
            for (const Player* player : standing_) {
                pull += dot(player->velocity, way_);
            }
            return pull == 0 ? even : pull > 0 ? 1 : 0;
        }
        const double back = std::max(0.0, -stride(last));
        const double parting = back + std::max(0.0, stride(first));
        return parting > 0 ? back / parting : even;
    }

    void bring(Player& player, double goal, const Player& other_end) {
        if (goal == along(player)) {
            return;
        }
        const Room& room = tick_.world.room();
        const PlayerRules& rules = tick_.rules.player;
        player.position = slide(room, player.position, way_ * (goal - along(player)), rules.radius);
        const bool is_caught = std::abs(goal - along(player)) > slack;
        if (room.cleared || is_caught) {
            player.timers[Timer::immunity] = std::max(player.timers[Timer::immunity], rules.entry_immunity);
        }
        if (is_caught) {
            const Vec2 from = player.position;
            const Vec2 behind = normalized(from - other_end.position) * margin;
            player.previous = player.position = safe_spot(room, other_end.position + behind, rules.radius);
            tick_.emit(player, {.kind = EventKind::hauled, .position = player.position, .target = from});
        }
    }

    Tick& tick_;
    Vec2 way_;
    core::FixedList<Player*, max_players> standing_;
};

} // namespace

void keep_together(Tick& tick) {
    const Vec2 unseen = extent_of(tick.world.room().bounds) - core::canvas_size;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
        if (dot(unseen, way) > 0) {
            Line(tick, way).draw_in();
        }
    }
}

void keep_ghosts_in_view(World& world) {
    const Rect view =
        Rect::spanning(world.camera.position, world.camera.position + core::canvas_size).inset(ghost_margin);
    for (Player& player : world.players) {
        if (player.has_fallen() && world.phase != Phase::dead) {
            player.position = world.room().bounds.clamp(view.clamp(player.position));
        }
    }
}

} // namespace meatslicer::sim
