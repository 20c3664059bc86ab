#include "sim/bosses/bosses.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/player/player.hpp"
#include "sim/validity/checker.hpp"

namespace meatslicer::sim {
namespace {

constexpr int most_rooms = 64;
constexpr int most_props = 100;
constexpr int most_pickups = 4096;
constexpr std::string_view missing = "must be set";
constexpr std::string_view outside = "lies outside the room";

void check_pickup(Checker& check, const Pickup& pickup, const Room& room) {
    check.require(room.bounds.contains(pickup.position), "position", outside);
    check.require(pickup.kind != PickupKind::item || pickup.item, "item", missing);
    check.require(pickup.kind != PickupKind::weapon || pickup.weapon, "weapon", missing);
    check.require(pickup.kind != PickupKind::active || pickup.active, "active", missing);
    check.between(pickup.amount, 0, 1e12, "amount");
    check.between(pickup.price, 0, 1e9, "price");
    check.between(pickup.blood_price, 0, most_hp, "blood_price");
}

void check_rooms(Checker& check, const World& world) {
    const Rect canvas{0, 0, core::canvas_size.x, core::canvas_size.y};
    const double last_room = static_cast<double>(world.rooms.size()) - 1;
    check.at_most(world.rooms, most_rooms, "rooms");
    check.between(world.room_index, 0, last_room, "room_index");
    check.each("rooms", world.rooms, [&](const Room& room) {
        const Rect& bounds = room.bounds;
        check.require(canvas.contains({bounds.left, bounds.top}) && canvas.contains({bounds.right, bounds.bottom}) &&
                          bounds.shorter_side() >= 160,
                      "bounds", "must lie on the canvas and be 160 across");
        check.between(room.x, -most_rooms, most_rooms, "x");
        check.between(room.y, -most_rooms, most_rooms, "y");
        for (const Door& door : room.doors.values) {
            check.between(door.to, -1, last_room, "doors");
        }
        check.at_most(room.props, most_props, "props");
        check.each("props", room.props, [&](const Prop& prop) {
            check.require(bounds.contains({prop.area.left, prop.area.top}) &&
                              bounds.contains({prop.area.right, prop.area.bottom}) && prop.area.shorter_side() > 0,
                          "area", outside);
        });
        check.at_most(room.pickups, most_pickups, "pickups");
        check.each("pickups", room.pickups, [&](const Pickup& pickup) { check_pickup(check, pickup, room); });
    });
}

void check_player(Checker& check, const World& world, const Content& content) {
    const Player& player = world.player;
    check.require(world.room().bounds.contains(player.position), "player.position", outside);
    check.between(player.max_hp, 1, most_hp, "player.max_hp");
    check.between(player.hp, world.phase == Phase::dead ? 0 : 1, 2 * most_hp, "player.hp");
    check.between(player.shield, 0, 2 * most_hp, "player.shield");
    check.between(player.level, 1, 1e9, "player.level");
    check.between(player.arms.ammo, 0, 1e12, "player.arms.ammo");
    check.require(!player.arms.special_in_hand || player.arms.special, "player.arms.special", missing);
    for (std::size_t index = 0; index < player.stats.values.size(); ++index) {
        const double value = player.stats.values[index];
        if (!(value >= 0 && value <= content.stats.values[index].cap)) {
            check.require(false, "player.stats." + std::string(core::name_of(static_cast<Stat>(index))),
                          "is outside its range");
        }
    }
    check.each("player.items", player.items, [&](const OwnedItem& owned) {
        check.require(owned.item && owned.tier >= 1 && owned.tier <= content[owned.item].cap, "tier",
                      "must be within its item's cap");
    });
    check.each("player.perks", player.perks,
               [&](const OwnedPerk& owned) { check.require(static_cast<bool>(owned.perk), "perk", missing); });
}

void check_enemies(Checker& check, const World& world) {
    check.at_most(world.enemies, max_enemies, "enemies");
    check.each("enemies", world.enemies, [&](const Enemy& enemy) {
        check.require(static_cast<bool>(enemy.type) != static_cast<bool>(enemy.boss), "type",
                      "must be set, or else boss, but not both");
        check.require(!enemy.boss || (world.boss && world.boss->body == enemy.id), "boss", "has no fight");
        check.require(world.room().bounds.contains(enemy.position), "position", outside);
        check.between(enemy.radius, 1, largest_body_radius, "radius");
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
    });
    check.each("shards", world.shards, [&](const Shot& shard) {
        const DamageKind kind = shard.source.kind;
        check.require(!shard.source.weapon && (kind == DamageKind::shard || kind == DamageKind::expiry_shard), "source",
                      "must be a shard");
    });
    check.at_most(world.lobs, max_lobs, "lobs");
    check.each("lobs", world.lobs, [&](const Lob& lob) { check.positive(lob.flight_time, "flight_time"); });
    check.at_most(world.traps, max_traps, "traps");
    check.each("traps", world.traps,
               [&](const Trap& trap) { check.require(static_cast<bool>(trap.weapon), "weapon", missing); });
    check.at_most(world.pools, max_pools, "pools");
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
    check.require(world.phase != Phase::draft || !world.draft.offers.empty(), "draft.offers",
                  "an open draft needs a card");
    check.at_most(world.draft.offers, 3, "draft.offers");
}

} // namespace

std::optional<Fault> find_fault(const World& world, const Content& content) {
    Checker check;
    check_run(check, world);
    check_rooms(check, world);
    if (check.fault()) {
        return check.fault();
    }
    const int strengths = static_cast<int>(mode_of(world, content).perk_strengths.size());
    check.each("draft.offers", world.draft.offers, [&](const PerkOffer& offer) {
        check.require(static_cast<bool>(offer.perk), "perk", missing);
        check.between(offer.strength, 0, std::max(0, strengths - 1), "strength");
    });
    check_player(check, world, content);
    check_enemies(check, world);
    check_attacks(check, world);
    return check.fault() ? check.fault() : find_boss_fault(world, content);
}

} // namespace meatslicer::sim
