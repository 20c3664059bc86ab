#include "bot/errands.hpp"

#include "bot/appraisal.hpp"
#include "bot/cold_lore.hpp"
#include "bot/friends.hpp"
#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/party.hpp"

#include <algorithm>
#include <utility>

namespace meatslicer::bot {
namespace {

constexpr double patience = 12;
constexpr double health_for_elites = 0.7;
/// A body slides round corners, so a path may cut them a little.
constexpr double corner_cut = 3;

/// In the order that they are seen to.
enum class Call { explore, return_for_loot, boss, none };

const sim::Pickup* stairs_in(const sim::Room& room) {
    const auto found = std::ranges::find(room.pickups, sim::PickupKind::stairs, &sim::Pickup::kind);
    return found == room.pickups.end() ? nullptr : &*found;
}

} // namespace

double Errands::appetite_for(const Observation& seen, const sim::Pickup& pickup) const {
    return std::ranges::count(pickups_given_up_, pickup.id) > 0 ? 0 : appetite(seen, pickup);
}

bool Errands::is_kept_for_a_friend(const Observation& seen, const sim::Pickup& pickup) const {
    return std::ranges::count(pickups_given_up_, pickup.id) == 0 && is_wanted_by_a_friend(seen, pickup);
}

std::optional<Errand> Errands::loot(const Observation& seen) const {
    std::optional<Errand> errand;
    double best = 0;
    for (const sim::Pickup& pickup : seen.room.pickups) {
        if (const double wanted = appetite_for(seen, pickup); wanted > best && !pickup.underfoot) {
            best = wanted;
            errand = {.place = pickup.position, .pickup = pickup.id};
        }
    }
    return errand;
}

/// A breakable that holds something glints. The bot walks into it until it gives way.
std::optional<Errand> Errands::stash(const Observation& seen) const {
    for (const sim::Body& body : seen.room.bodies.list) {
        if (body.stash.count > 0 && !has_given_up(seen, body.id)) {
            return Errand{.place = body.position, .body = body.id};
        }
    }
    return std::nullopt;
}

std::optional<Errand> Errands::travel(const Observation& seen) const {
    const sim::World& world = seen.world;
    const auto call_of = [&](const sim::Room& room) {
        if (!room.visited && room.type != sim::RoomType::boss) {
            return room.type == sim::RoomType::elite && seen.health() < health_for_elites ? Call::none : Call::explore;
        }
        const auto is_wanted = [&](const sim::Pickup& pickup) {
            return appetite_for(seen, pickup) > 0 || is_kept_for_a_friend(seen, pickup);
        };
        if (room.visited && std::ranges::any_of(room.pickups, is_wanted)) {
            return Call::return_for_loot;
        }
        return room.type == sim::RoomType::boss ? Call::boss : Call::none;
    };
    const std::vector<int> distances = sim::room_distances(world.rooms, world.room_index);
    std::pair best{Call::none, 0};
    std::optional<Errand> errand;
    for (int index = 0; index < std::ssize(world.rooms); ++index) {
        const std::pair rank{call_of(world.rooms[index]), distances[index]};
        if (rank >= best || !sim::is_on_map(world, index)) {
            continue;
        }
        if (const std::optional<sim::Side> side = sim::door_toward(world, index)) {
            best = rank;
            errand = {.place = doorstep(seen, *side), .onward = sim::outward(*side)};
        }
    }
    return errand;
}

Errand Errands::choose(const Observation& seen) const {
    if (const std::optional<Errand> errand = loot(seen)) {
        return *errand;
    }
    if (leader_of(seen.world).index != seen.player.index) {
        return {.place = place_in_the_party(seen)};
    }
    for (const sim::Pickup& pickup : seen.room.pickups) {
        if (is_kept_for_a_friend(seen, pickup)) {
            return {.place = seen.player.position, .pickup = pickup.id};
        }
    }
    if (const std::optional<Errand> errand = stash(seen)) {
        return *errand;
    }
    if (const std::optional<Errand> errand = tactics_of(seen).errand(seen)) {
        return *errand;
    }
    if (const sim::Pickup* stairs = stairs_in(seen.room)) {
        // Stairs that opened underfoot have to be stepped off first.
        return {.place = stairs->underfoot ? seen.room.bounds.centre() : stairs->position, .pickup = stairs->id};
    }
    return travel(seen).value_or(Errand{.place = seen.room.bounds.centre()});
}

void Errands::chart(const Observation& seen) {
    const double keep_off = seen.content.rules.pickups.reach - seen.body_radius() + 3 * corner_cut;
    body_radius_ = seen.body_radius();
    chart_.bounds = seen.room.bounds;
    chart_.cleared = seen.room.cleared;
    chart_.props = seen.room.props;
    chart_.slicks = seen.room.slicks;
    chart_.bodies = seen.room.bodies;
    // What rides a rail gives way to a walker, and a path round it would change at every look.
    std::erase_if(chart_.bodies.list, [](const sim::Body& body) {
        return body.kind == sim::BodyKind::hung && body.position != body.previous;
    });
    for (const sim::Pickup& pickup : seen.room.pickups) {
        const bool is_in_the_way =
            !pickup.underfoot && !within(pickup.position, errand_.place, keep_off + body_radius_);
        if (is_commitment(pickup) && is_in_the_way && sim::is_open_to(pickup, seen.player)) {
            chart_.props.push_back(
                {.kind = sim::PropKind::pillar, .area = core::Rect::around(pickup.position, {keep_off, keep_off})});
        }
    }
    path_.reset();
}

bool Errands::has_given_up(const Observation& seen, int body) const {
    return std::ranges::count(bodies_given_up_, BodyName{seen.world.floor, seen.world.room_index, body}) > 0;
}

void Errands::give_up(const Observation& seen, const Errand& errand) {
    if (errand.pickup != 0 && std::ranges::count(pickups_given_up_, errand.pickup) == 0) {
        pickups_given_up_.push_back(errand.pickup);
    } else if (errand.body != 0) {
        bodies_given_up_.push_back({seen.world.floor, seen.world.room_index, errand.body});
    }
}

/// With no way round, it shoulders through whatever breaks.
Vec2 Errands::way_round(Vec2 position, Vec2 straight) {
    const double radius = body_radius_ - corner_cut;
    if (!path_) {
        path_.emplace(chart_, errand_.place, radius);
    }
    if (const std::optional<Vec2> way = path_->direction_from(position)) {
        return *way;
    }
    const auto breaks = [&](const sim::Body& body) { return sim::can_be_shouldered(chart_, body); };
    if (std::erase_if(chart_.bodies.list, breaks) == 0) {
        return straight;
    }
    return path_.emplace(chart_, errand_.place, radius).direction_from(position).value_or(straight);
}

void Errands::plan(const Observation& seen) {
    const Errand errand = choose(seen);
    const bool is_same = errand.pickup == errand_.pickup && errand.body == errand_.body;
    time_on_errand_ = is_same ? time_on_errand_ + seen.reaction : 0;
    if (time_on_errand_ > patience) {
        give_up(seen, errand);
    }
    errand_ = errand;
    chart(seen);
}

sim::Input Errands::walk(const sim::Player& player) {
    const Vec2 position = player.position;
    sim::Input input{.sprint = true};
    Vec2 way = normalized(errand_.place - position);
    if (within(position, errand_.place, arrived)) {
        way = errand_.onward;
        input.search = errand_.search_delay-- <= 0 && std::exchange(errand_.searches, false);
    } else if (!sim::clear_walk(chart_, position, errand_.place, body_radius_ - corner_cut)) {
        way = way_round(position, way);
    }
    constexpr double gaze = 120;
    // A door opens only to one who pushes straight at it.
    const bool is_at_door = errand_.onward != Vec2{} && within(position, errand_.place, arrived);
    input.set_move(is_at_door ? way : lean_into(chart_, player, way, distance(position, errand_.place)));
    input.set_aim(errand_.place + normalized(errand_.place - chart_.bounds.centre()) *
                                      (errand_.pickup == 0 && errand_.body == 0 ? gaze : 0));
    return input;
}

} // namespace meatslicer::bot
