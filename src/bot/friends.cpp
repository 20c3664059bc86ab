#include "bot/friends.hpp"

#include "bot/appraisal.hpp"
#include "meatslicer/sim/party.hpp"

#include <algorithm>

namespace meatslicer::bot {
namespace {

constexpr double company = 110;
/// Less would leave two players who each die of one hit.
constexpr int least_gift = 2;
constexpr double hovering = 20;

const sim::Player& healthiest(const sim::World& world) {
    return *std::ranges::max_element(world.players, {},
                                     [](const sim::Player& player) { return player.is_standing() ? player.hp : 0; });
}

/// A carcass that stops against one player may bar another's way.
bool holds_up_a_rail(const Observation& seen) {
    return std::ranges::any_of(seen.room.bodies.list, [&](const sim::Body& body) {
        return body.kind == sim::BodyKind::hung &&
               within(body.position, seen.player.position, body.half.x + 2 * seen.body_radius());
    });
}

bool is_worth_a_wail(const Observation& seen) {
    const double radius = seen.content.rules.party.wail.radius;
    const auto is_near = [&](const auto& threat) {
        return seen.notices(threat.age) && within(threat.position, seen.player.position, radius);
    };
    return std::ranges::any_of(seen.world.hostile_shots, is_near) || std::ranges::any_of(seen.world.enemies, is_near);
}

} // namespace

const sim::Player& leader_of(const sim::World& world) {
    return *std::ranges::max_element(world.players, {}, &sim::Player::is_standing);
}

bool is_wanted_by_a_friend(const Observation& seen, const sim::Pickup& pickup) {
    return std::ranges::any_of(seen.world.players, [&](const sim::Player& other) {
        return other.index != seen.player.index &&
               appetite({seen.world, seen.content, other, seen.reaction, seen.aim_error}, pickup) > 0;
    });
}

Vec2 place_in_the_party(const Observation& seen) {
    const std::optional<sim::Departure>& departure = seen.world.visit.departure;
    const Vec2 place = departure ? departure->place : leader_of(seen.world).position;
    return within(seen.player.position, place, company) && !holds_up_a_rail(seen) ? seen.player.position : place;
}

bool should_raise_a_ghost(const Observation& seen) {
    const sim::Player* ghost = sim::ghost_to_raise(seen.world, seen.content, seen.player);
    return ghost != nullptr && sim::revival_cost(seen.player, *ghost) >= least_gift;
}

sim::Input haunt(const Observation& seen) {
    Vec2 place = healthiest(seen.world).position;
    double near_enough = hovering;
    double best = 0;
    for (const sim::Pickup& pickup : seen.room.pickups) {
        const double wanted = pickup.item && !pickup.underfoot ? appetite(seen, pickup) : 0;
        if (seen.room.cleared && wanted > best) {
            best = wanted;
            place = pickup.position;
            near_enough = 0;
        }
    }
    sim::Input input{.fire = is_worth_a_wail(seen)};
    input.set_move(within(seen.player.position, place, near_enough) ? Vec2{}
                                                                    : normalized(place - seen.player.position));
    return input;
}

} // namespace meatslicer::bot
