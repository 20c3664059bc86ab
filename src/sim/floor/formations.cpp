#include "sim/floor/formations.hpp"

#include "sim/floor/rooms.hpp"

namespace meatslicer::sim {
namespace {

constexpr double doorway_clearance = 100;
constexpr double most_player_clearance = 200;
constexpr double player_clearance_of_room = 0.42;
constexpr int placement_tries = 64;

/// From the player: the furthest that a written wave reaches, a group's ground, a ring or a pincer, and the nearest.
constexpr Vec2 field{620, 440};
constexpr double ground_distance = 360;
constexpr double ring_distance = 260;
constexpr double clearance = 180;
constexpr double screen_depth = 100;
/// Between neighbours.
constexpr double close_order = 54;
constexpr double open_order = 130;
/// Each way from a group's ground, in radians.
constexpr double pincer_angle = 1.3;

bool blocks_a_doorway(const Room& room, Vec2 position) {
    const auto sides = core::all_of<Side>();
    return std::any_of(sides.begin(), sides.end(), [&](Side side) {
        return room.doors[side].to >= 0 && within(position, door_position(room.bounds, side), doorway_clearance);
    });
}

bool is_open(const World& world, Vec2 spot, double radius) {
    return !within(spot, nearest_player(world, spot).position, clearance) && !blocks_a_doorway(world.room(), spot) &&
           safe_spot(world.room(), spot, radius) == spot;
}

bool is_taken(const World& world, Vec2 spot, double radius) {
    return std::ranges::any_of(world.enemies,
                               [&](const Enemy& other) { return within(spot, other.position, radius + other.radius); });
}

} // namespace

Vec2 find_spot(Tick& tick, double radius) {
    const Room& room = tick.world.room();
    const Rect area = spawn_area(tick.world);
    const auto player_near = [&](Vec2 spot) { return nearest_player(tick.world, spot).position; };
    const double berth = std::min(most_player_clearance, player_clearance_of_room * room.bounds.shorter_side());
    for (int attempt = 0; attempt < placement_tries; ++attempt) {
        const double x = tick.random().between(area.left, area.right);
        const Vec2 spot{x, tick.random().between(area.top, area.bottom)};
        if (!within(spot, player_near(spot), berth) && !blocks_a_doorway(room, spot) &&
            safe_spot(room, spot, radius) == spot) {
            return spot;
        }
    }
    const Vec2 player = player_near(area.centre());
    return {player.x < area.centre().x ? area.right : area.left, player.y < area.centre().y ? area.bottom : area.top};
}

Ground::Ground(Tick& tick)
    : tick_(tick), player_(nearest_player(tick.world, tick.world.room().bounds.centre()).position) {
    const Rect floor = spawn_area(tick.world);
    area_ = Rect::spanning(floor.clamp(player_ - field), floor.clamp(player_ + field));
}

void Ground::begin_group() {
    constexpr int choices = 10;
    // Being at the right distance counts for more than being apart.
    constexpr double worth_of_distance = 3;
    const double turn = tick_.random().between(0, core::tau);
    Vec2 best;
    double most = 0;
    for (int choice = 0; choice < choices; ++choice) {
        const Vec2 wish = player_ + heading(turn + core::tau * choice / choices) * ground_distance;
        const Vec2 place = area_.clamp(wish);
        double apart = ground_distance;
        for (const Vec2 other : grounds_) {
            apart = std::min(apart, distance(place, other));
        }
        // Against a wall there is no room to form up.
        const double score =
            apart + worth_of_distance * std::min(distance(place, player_), ring_distance) - distance(place, wish);
        if (choice == 0 || score > most) {
            most = score;
            best = place;
        }
    }
    grounds_.push_back(best);
}

Vec2 Ground::corner(int place) const {
    std::array<Vec2, 4> corners{
        {{area_.left, area_.top}, {area_.right, area_.bottom}, {area_.right, area_.top}, {area_.left, area_.bottom}}};
    std::ranges::stable_sort(corners, std::greater{}, [&](Vec2 at) { return length_squared(at - player_); });
    return corners[place % corners.size()];
}

Vec2 Ground::post(const GroupMember& member, int place) const {
    const Vec2 ground = grounds_.back();
    const Vec2 out = normalized(ground - player_);
    const double from_middle = place - (member.count - 1) / 2.0;
    const double round = core::tau * place / member.count;
    switch (member.formation) {
    case Formation::pack: break;
    case Formation::rank: return ground + right_of(out) * (from_middle * open_order);
    case Formation::screen: return ground - out * screen_depth + right_of(out) * (from_middle * close_order);
    case Formation::pincer: {
        // With the player's back to a wall, only the flanks of the way into the room are open.
        const Vec2 ahead = within(player_, area_.centre(), clearance) ? out : normalized(area_.centre() - player_);
        return player_ + rotated(ahead, place % 2 == 0 ? pincer_angle : -pincer_angle) * ring_distance;
    }
    case Formation::ring: return player_ + rotated(out, round + core::pi / member.count) * ring_distance;
    case Formation::corners: return corner(place);
    }
    return ground + rotated(out, round) * (member.count > 1 ? close_order * 0.7 : 0);
}

Vec2 Ground::free_spot_near(Vec2 post, double radius) {
    // Outward like a sunflower's seeds, so that the first to be free is about the nearest.
    constexpr int seeds = 400;
    constexpr double seed_gap = 20;
    constexpr double golden_angle = 2.399963229728653;
    // A narrow room may be full, and then it is better to share a place than to come beside the player.
    std::optional<Vec2> shared;
    for (int seed = 0; seed < seeds; ++seed) {
        const Vec2 spot = area_.clamp(area_.clamp(post) + heading(seed * golden_angle) * (seed_gap * std::sqrt(seed)));
        if (!is_open(tick_.world, spot, radius)) {
            continue;
        }
        if (!is_taken(tick_.world, spot, radius)) {
            return spot;
        }
        shared = shared.value_or(spot);
    }
    return shared ? *shared : find_spot(tick_, radius);
}

} // namespace meatslicer::sim
