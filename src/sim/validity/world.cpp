#include "meatslicer/sim/floor/footing.hpp"
#include "meatslicer/sim/party.hpp"
#include "sim/bodies/bodies.hpp"
#include "sim/bosses/bosses.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/enemies/leavings.hpp"
#include "sim/modes/mode.hpp"
#include "sim/player/player.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

constexpr int most_rooms = 64;
constexpr int most_pickups = 4096;
constexpr int most_holdings = 32768;
constexpr std::string_view missing = "must be set";
constexpr std::string_view outside = "lies outside the room";

enum class Owner { required, optional };

void check_owner(Checker& check, const World& world, int player, std::string_view path, Owner need = Owner::required) {
    check.between(player, need == Owner::optional ? nobody : 0, static_cast<double>(world.players.size()) - 1, path);
}

void check_bodies(Checker& check, const World& world, const Room& room) {
    const Bodies& bodies = room.bodies;
    check.at_most(bodies.list, max_bodies, "bodies.list");
    check.require(std::ranges::is_sorted(bodies.list, {}, &Body::left), "bodies.list", "must run from left to right");
    check.each("bodies.list", bodies.list, [&](const Body& body) {
        check.require(room.bounds.contains(body.position), "position", outside);
        check.between(body.half.x, 1, std::min(bodies.widest / 2, largest_floor.right), "half.x");
        check.between(body.half.y, 1, largest_floor.right, "half.y");
        check.mass(body.mass, "mass");
        check.stash(body.stash, "stash");
        check.require(body.is_on_floor() || body.thing, "perch", "is only for a thing");
        check.between(body.perch.layer, 0, most_count, "perch.layer");
        check.between(body.perch.height, 0, largest_floor.bottom, "perch.height");
        check_owner(check, world, body.owner, "owner", Owner::optional);
    });
}

void check_pickup(Checker& check, const World& world, const Pickup& pickup, const Room& room) {
    check_owner(check, world, pickup.owner, "owner", Owner::optional);
    check.require(room.bounds.contains(pickup.position), "position", outside);
    check.require(pickup.kind != PickupKind::item || pickup.item, "item", missing);
    check.require(pickup.kind != PickupKind::weapon || pickup.weapon, "weapon", missing);
    check.require(pickup.kind != PickupKind::active || pickup.active, "active", missing);
    check.between(pickup.amount, 0, 1e12, "amount");
    check.between(pickup.price, 0, 1e9, "price");
    check.between(pickup.blood_price, 0, most_hp, "blood_price");
}

void check_rooms(Checker& check, const World& world, Rooms which) {
    const double last_room = static_cast<double>(world.rooms.size()) - 1;
    check.at_most(world.rooms, most_rooms, "rooms");
    check.between(world.room_index, 0, last_room, "room_index");
    check.each("rooms", world.rooms, [&](const Room& room) {
        const Rect& bounds = room.bounds;
        check.room_bounds(bounds, "bounds");
        check.between(room.x, -most_rooms, most_rooms, "x");
        check.between(room.y, -most_rooms, most_rooms, "y");
        for (const Door& door : room.doors.values) {
            check.between(door.to, -1, last_room, "doors");
        }
        if (which == Rooms::present && &room - world.rooms.data() != world.room_index) {
            return;
        }
        check.at_most(room.props, most_props, "props");
        check.each("props", room.props, [&](const Prop& prop) {
            check.require(bounds.encloses(prop.area) && prop.area.shorter_side() > 0, "area", outside);
        });
        check.at_most(room.slicks, most_slicks, "slicks");
        check.each("slicks", room.slicks, [&](const Slick& slick) {
            check.between(slick.grip, 0, 1, "grip");
            check.between(slick.pace, 0, fastest_slick, "pace");
        });
        check_bodies(check, world, room);
        check.at_most(room.pickups, most_pickups, "pickups");
        check.each("pickups", room.pickups, [&](const Pickup& pickup) { check_pickup(check, world, pickup, room); });
    });
}

void check_stats(Checker& check, const World& world, const Content& content, const Player& player) {
    for (const Stat stat : core::all_of<Stat>()) {
        const double value = stat_of(world, player, stat);
        if (!(value >= 0 && value <= content.stats[stat].cap)) {
            check.require(false, "stats." + std::string(core::name_of(stat)), "is outside its range");
        }
    }
}

void check_bandolier(Checker& check, const Arms& arms) {
    const Bandolier& bandolier = arms.bandolier;
    check.at_most(bandolier.guns, max_guns, "arms.bandolier.guns");
    check.between(bandolier.in_hand, 0, std::max(0.0, static_cast<double>(bandolier.guns.size()) - 1),
                  "arms.bandolier.in_hand");
    check.require(!bandolier.is_worn() || !arms.special, "arms.special", "cannot be carried with a bandolier");
    check.each("arms.bandolier.guns", bandolier.guns, [&](const Gun& gun) {
        check.require(static_cast<bool>(gun.weapon), "weapon", missing);
        check.between(gun.loaded, 0, 1e6, "loaded");
        check.between(gun.reserve, 0, 1e12, "reserve");
        check.between(gun.saved, 0, 1, "saved");
    });
}

void check_player(Checker& check, const World& world, const Content& content, const Player& player) {
    check.require(player.index == &player - world.players.data(), "index", "must be its place in the list");
    check.require(world.room().bounds.contains(player.position), "position", outside);
    check.between(player.max_hp, 1, most_hp, "max_hp");
    check.between(player.hp, 0, 2 * most_hp, "hp");
    check.between(player.shield, 0, 2 * most_hp, "shield");
    check.between(player.level, 1, 1e9, "level");
    check.between(player.arms.ammo, 0, 1e12, "arms.ammo");
    check.between(player.arms.spin, 0, 1, "arms.spin");
    check.between(length(player.arms.kick), 0, 2 * fastest_trick, "arms.kick");
    check.require(!player.arms.special_in_hand || player.arms.special, "arms.special", missing);
    check_bandolier(check, player.arms);
    check_stats(check, world, content, player);
    check.each("items", player.items, [&](const OwnedItem& owned) {
        check.require(owned.item && owned.tier >= 1 && owned.tier <= content[owned.item].cap, "tier",
                      "must be within its item's cap");
    });
    check.each("perks", player.perks,
               [&](const OwnedPerk& owned) { check.require(static_cast<bool>(owned.perk), "perk", missing); });

    check.require(std::ranges::count(player.recipes, RecipeRef{}) == 0, "recipes", missing);
    const int strengths = static_cast<int>(mode_of(world, content).perk_strengths.size());
    check.at_most(player.draft.offers, player.away ? 0 : 3, "draft.offers");
    check.each("draft.offers", player.draft.offers, [&](const PerkOffer& offer) {
        check.require(static_cast<bool>(offer.perk), "perk", missing);
        check.between(offer.strength, 0, std::max(0, strengths - 1), "strength");
    });
}

void check_holdings(Checker& check, const World& world) {
    constexpr double most_times = 1e7;
    double times = 0;
    check.at_most(world.holdings, most_holdings, "holdings");
    check.each("holdings", world.holdings, [&](const Holding& holding) {
        check_owner(check, world, holding.owner, "owner", holding.floor > 0 ? Owner::optional : Owner::required);
        check.require((holding.floor > 0) != (holding.item || holding.perk || holding.recipe || holding.burden),
                      "floor", "must be set, or else an item, a perk, a recipe or a burden");
        check.between(holding.floor, 0, max_floor, "floor");
        check.between(holding.times, 1, most_times - times, "times");
        times += holding.times;
    });
}

void check_enemies(Checker& check, const World& world) {
    check.at_most(world.enemies, max_enemies, "enemies");
    check.each("enemies", world.enemies, [&](const Enemy& enemy) {
        check.require(static_cast<bool>(enemy.type) != static_cast<bool>(enemy.boss), "type",
                      "must be set, or else boss, but not both");
        check.require(!enemy.boss || (world.boss && world.boss->body == enemy.id), "boss", "has no fight");
        check.require(world.room().bounds.contains(enemy.position), "position", outside);
        check.between(enemy.radius, 1, largest_enemy_radius, "radius");
        check.each("affixes", enemy.affixes, [&](const Affix& affix) {
            check.require(!affix.row || enemy.type, "row", "is not for a boss");
            check_owner(check, world, affix.provoker, "provoker", Owner::optional);
        });
        check.between(length(enemy.frozen.skid), 0, 2 * fastest_trick, "frozen.skid");
        check.between(enemy.flurry, 0, most_count, "flurry");
        check_owner(check, world, enemy.target, "target", enemy.boss ? Owner::required : Owner::optional);
        check_owner(check, world, enemy.burn.source.owner, "burn.source.owner", Owner::optional);
        check_owner(check, world, enemy.bleed.source.owner, "bleed.source.owner", Owner::optional);
        check.require(enemy.hp > 0 && enemy.max_hp > 0 && std::isfinite(enemy.hp), "hp", "must be above zero");
    });
    check.at_most(world.risers, max_enemies, "risers");
    check.each("risers", world.risers,
               [&](const Riser& riser) { check.require(static_cast<bool>(riser.type), "type", missing); });
    check.at_most(world.hostile_shots, max_hostile_shots, "hostile_shots");
    check.at_most(world.hazards, max_hazards, "hazards");
}

void check_attacks(Checker& check, const World& world) {
    const Rect reach = world.room().bounds.inset(-2);
    check.at_most(world.shots, max_shots, "shots");
    check.at_most(world.shards, max_shots - static_cast<int>(world.shots.size()), "shards");
    check.each("shots", world.shots, [&](const Shot& shot) {
        check.require(static_cast<bool>(shot.source.weapon), "source.weapon", missing);
        check.require(reach.contains(shot.position), "position", outside);
        check.require(std::isfinite(shot.damage), "damage", "is not a number");
        check.between(shot.flight.swollen, 0, 1, "flight.swollen");
    });
    check.each("shards", world.shards, [&](const Shot& shard) {
        const DamageKind kind = shard.source.kind;
        check.require(!shard.source.weapon && (kind == DamageKind::shard || kind == DamageKind::expiry_shard), "source",
                      "must be a shard");
    });
    check.at_most(world.lobs, max_lobs, "lobs");
    check.each("lobs", world.lobs, [&](const Lob& lob) { check.positive(lob.flight_time, "flight_time"); });
    check.at_most(world.traps, max_traps, "traps");
    check.each("traps", world.traps, [&](const Trap& trap) {
        check.require(static_cast<bool>(trap.source.weapon), "source.weapon", missing);
    });
    check.at_most(world.pools, max_pools, "pools");

    check.at_most(world.gadgets, max_gadgets, "gadgets");
    check.each("gadgets", world.gadgets, [&](const Gadget& gadget) {
        check_owner(check, world, gadget.owner, "owner");
        check.require(reach.contains(gadget.position), "position", outside);
    });
    const auto check_source = [&](const auto& attack) {
        check_owner(check, world, attack.source.owner, "source.owner");
    };
    check.each("shots", world.shots, check_source);
    check.each("shards", world.shards, check_source);
    check.each("lobs", world.lobs, check_source);
    check.each("traps", world.traps, check_source);
    check.each("pools", world.pools, check_source);
}

void check_run(Checker& check, const World& world) {
    check.require(static_cast<bool>(world.setup.mode), "setup.mode", missing);
    check.require(static_cast<bool>(world.setup.butcher), "setup.butcher", missing);
    check.between(world.setup.dial, -10, 10, "setup.dial");
    check.between(world.floor, 1, max_floor, "floor");
    check.between(static_cast<double>(world.score), 0, max_score, "score");
    check.between(world.pressure, 0, 1e6, "pressure");
    check.between(world.visit.waves_sent, 0, 1000, "visit.waves_sent");
    check.require(world.log.sample_ticks >= 1, "log.sample_ticks", "must be at least 1");
    check.each("log.by_weapon", world.log.by_weapon,
               [&](const WeaponTally& entry) { check.require(static_cast<bool>(entry.weapon), "weapon", missing); });
    check.require(std::ranges::count(world.log.zones, ZoneRef{}) == 0, "log.zones", missing);
    check.require(world.players.size() == world.setup.partners.size() + 1, "players", "must match the setup");
    check.at_most(world.players, max_players, "players");
    check.require(std::ranges::count(world.setup.partners, ButcherRef{}) == 0, "setup.partners", missing);
    check.require(party_size(world) > 0, "players", "have all left");
    if (const std::optional<Departure>& departure = world.visit.departure) {
        check_owner(check, world, departure->caller, "visit.departure.caller");
        check.positive(departure->length, "visit.departure.length");
        check.between(departure->left, 0, departure->length, "visit.departure.left");
    }
    check.require(world.phase == Phase::dead || std::ranges::any_of(world.players, &Player::is_standing), "players",
                  "have all fallen, yet the run goes on");
    check.require(world.phase != Phase::draft || is_anyone_drafting(world), "phase", "an open draft needs a card");
}

} // namespace

std::optional<Fault> find_fault(const World& world, const Content& content, Rooms rooms) {
    Checker check;
    check_run(check, world);
    check_rooms(check, world, rooms);
    if (check.fault()) {
        return check.fault();
    }
    const Mode& mode = hooks_of(mode_of(world, content));
    if (world.mode.index() != mode.fresh_state().index()) {
        return Fault{"mode", "is not the state of this run's mode"};
    }
    mode.check_state(check, world, content);
    check.each("players", world.players, [&](const Player& player) { check_player(check, world, content, player); });
    check_holdings(check, world);
    check_enemies(check, world);
    check_leavings(check, world);
    check_attacks(check, world);
    check_rule_state(check, world, content);
    return check.fault() ? check.fault() : find_boss_fault(world, content);
}

} // namespace meatslicer::sim
