#include "sim/validity/checker.hpp"
#include "sim/zones/machine_strokes.hpp"

namespace meatslicer::sim {
namespace {

constexpr double beat_time = ticks_per_beat * dt;
/// Of each beat, for which a belt moves.
constexpr double lurch_share = 0.6;
constexpr double fastest_belt = 400;
constexpr int longest_count = 64;

constexpr Vec2 spare_press_half{56, 56};
/// Of the room's size, from its middle. Clockwise, which is the order that they fall in.
constexpr std::array<Vec2, 4> spare_press_places{{{-0.26, -0.22}, {0.26, -0.22}, {0.26, 0.22}, {-0.26, 0.22}}};

void add_spare_presses(Room& room, int count) {
    if (!room.markers.empty()) {
        return;
    }
    const Rect& bounds = room.bounds;
    for (std::size_t turn = 0; turn < spare_press_places.size(); ++turn) {
        const Vec2 share = spare_press_places[turn];
        const Vec2 offset{std::round(share.x * bounds.width()), std::round(share.y * bounds.height())};
        const Rect bed = Rect::around(bounds.centre() + offset, spare_press_half);
        const auto is_in_the_way = [&](const auto& thing) { return thing.area.overlaps(bed); };
        if (bounds.encloses(bed) && std::ranges::none_of(room.props, is_in_the_way) &&
            std::ranges::none_of(room.markers, is_in_the_way)) {
            const int beat = static_cast<int>(turn) * count / static_cast<int>(spare_press_places.size());
            room.markers.push_back({std::string(press_marker), bed, {}, 1.0 * beat});
        }
    }
}

/// An enemy in the middle of a move holds its ground, or its warning would lie.
void carry(Tick& tick, const Rect& belt, Vec2 by) {
    const Room& room = tick.world.room();
    for (Player* player : tick.players) {
        if (belt.contains(player->position)) {
            player->position = slide(room, player->position, by, tick.rules.player.radius);
        }
    }
    for (Enemy& enemy : tick.world.enemies) {
        const bool is_loose = enemy.type && enemy.stance == Stance::moving && enemy.sigil == 0 && !enemy.pinned;
        if (is_loose && belt.contains(enemy.position)) {
            enemy.position = slide(room, enemy.position, by, enemy.radius);
        }
    }
    for (Mine& mine : tick.world.mines) {
        if (mine.has_landed() && !mine.is_lit && belt.contains(mine.position)) {
            mine.position = belt.clamp(mine.position + by);
        }
    }
}

} // namespace

int TempoRule::beats_since_stroke(const Marker& marker, int beat) const {
    const int turn = static_cast<int>(std::clamp(marker.beat, 0.0, 1.0 * longest_count)) % count;
    return (beat + count - turn) % count;
}

Vec2 TempoRule::travel(const Marker& belt, double ticks) const {
    const double whole = std::floor(ticks / ticks_per_beat);
    const double part = std::min(1.0, (ticks / ticks_per_beat - whole) / lurch_share);
    double lurches = whole + part * part * (3 - 2 * part);
    if (belt.name == shuttle_marker) {
        lurches = count - std::abs(lurches - 2 * count * std::floor(lurches / (2 * count)) - count);
    }
    return Rect::around({}, {fastest_belt, fastest_belt}).clamp(belt.flow) * (lurches * beat_time);
}

void TempoRule::fit_out(Room& room, Random&) const {
    if (room.type == RoomType::boss || (!room.cleared && !room.is_bare())) {
        add_spare_presses(room, count);
    }
}

void TempoRule::enter(Tick& tick, State&) const {
    // A staged boss has no room of its own.
    if (tick.world.boss) {
        add_spare_presses(tick.world.room(), count);
    }
}

void TempoRule::fight(Tick& tick, State& state) const {
    const int now = state.ran_until = visit_ticks(tick.world);
    const std::vector<Marker>& markers = tick.world.room().markers;
    const bool is_on_beat = now % ticks_per_beat == 0;
    if (is_on_beat && !markers.empty()) {
        tick.emit({.kind = EventKind::rule_acted, .deed = tempo_beat});
    }
    for (const Marker& marker : markers) {
        if (marker.name == belt_marker || marker.name == shuttle_marker) {
            carry(tick, marker.area, travel(marker, now) - travel(marker, now - 1));
        } else if (is_on_beat && (marker.name == press_marker || marker.name == steam_marker)) {
            const bool is_press = marker.name == press_marker;
            const MachineForce& force = is_press ? press : steam;
            if (beats_since_stroke(marker, now / ticks_per_beat + force.warning) == 0) {
                call_machine(tick, is_press ? MachineKind::press : MachineKind::steam, marker.area, force);
            }
        }
    }
}

void TempoRule::check(Checker& checker) const {
    checker.between(count, 1, longest_count, "count");
    press.check(checker);
    steam.check(checker);
}

} // namespace meatslicer::sim
