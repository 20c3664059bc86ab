#include "player_signs.hpp"

#include "meatslicer/view/hud/places.hpp"
#include "meatslicer/view/ui/player_marks.hpp"
#include "view/effects/party.hpp"

namespace meatslicer::view {
namespace {

constexpr Vec2 feet{0, 19};
constexpr Vec2 ring_size{62, 30};
constexpr Vec2 overhead{0, -50};
/// A mark grows with the clutter that it must be found in.
constexpr sim::Span mark_size{18, 27};

bool are_signs_shown(const ArenaFrame& frame) {
    return frame.world.is_shared() && !frame.world.over();
}

/// Side by side, where players stand on one another.
std::array<Vec2, sim::max_players> places_of_marks(const ArenaFrame& frame, double size) {
    constexpr int rounds = 3;
    const std::vector<sim::Player>& players = frame.world.players;
    std::array<Vec2, sim::max_players> places;
    for (const sim::Player& player : players) {
        places[player.index] = place_of_mark(frame, frame.place(player), size);
    }
    const auto part = [size](Vec2& first, Vec2& second) {
        const double overlap = std::max(0.0, size - core::distance(first, second));
        const double push = (first.x <= second.x ? overlap : -overlap) / 2;
        first.x -= push;
        second.x += push;
    };
    for (int round = 0; round < rounds; ++round) {
        for (const sim::Player& one : players) {
            for (const sim::Player& other : players) {
                if (one.index < other.index && one.is_standing() && other.is_standing()) {
                    part(places[one.index], places[other.index]);
                }
            }
        }
    }
    return places;
}

} // namespace

Vec2 place_of_mark(const WorldFrame& frame, Vec2 figure, double size) {
    constexpr double beside_head = 44;
    const Vec2 camera = camera_at(frame.world, frame.fraction);
    const Vec2 wanted = figure + overhead - Vec2{0, size / 2};
    const double lowered = std::max(0.0, camera.y + places::top_left.bottom + size / 2 + 2 - wanted.y);
    const double side = figure.x - camera.x < core::canvas_size.x - 3 * beside_head ? 1 : -1;
    return wanted + Vec2{side * std::min(2 * lowered, beside_head), lowered};
}

void draw_player_rings(const ArenaFrame& frame) {
    for (const sim::Player& player : frame.world.players) {
        if (are_signs_shown(frame) && player.is_standing()) {
            draw_player_ring(frame.painter, player.index, frame.place(player) + feet, ring_size,
                             core::lerp(3, 4.5, frame.clutter));
        }
    }
}

void draw_overhead_marks(const ArenaFrame& frame) {
    if (!are_signs_shown(frame)) {
        return;
    }
    const double size = core::lerp(mark_size.low, mark_size.high, frame.clutter);
    const std::array<Vec2, sim::max_players> places = places_of_marks(frame, size);
    for (const sim::Player& player : frame.world.players) {
        if (!player.is_standing()) {
            continue;
        }
        const Vec2 at = places[player.index];
        draw_player_mark(frame.painter, player.index, at, size);
        // In place of the red edges, which would be everyone's.
        if (is_failing(player)) {
            frame.painter.sprite(frame.art.all.get(player.hp > 1 ? "ui/heart" : "ui/heart_half"),
                                 at + Vec2{size / 2 + 10, 0}, {.scale = both(1 + 0.3 * pulse(frame.seconds(), 1.6))});
        }
    }
}

} // namespace meatslicer::view
