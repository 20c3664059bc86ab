#include "sim/pickups/drops.hpp"

#include "meatslicer/sim/rolls.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/guns/guns.hpp"
#include "sim/modes/mode.hpp"
#include "sim/party/party.hpp"

namespace meatslicer::sim {
namespace {

constexpr int big_gem_value = 5;
constexpr Span throw_distance{8, 30};
constexpr double pickup_radius = 22;
/// More than any room has pedestals for one player.
constexpr int slots_for_each = 1000;
constexpr int least_elite_gems = 3;
constexpr int most_elite_gems = 5;
/// Past this, new loose pickups join old ones, so that a room's list stays short.
constexpr int crowded_floor = 300;

/// Merges it into another if the floor is crowded, and says whether it did. Currency adds up; spare ammo and hearts on
/// a floor this full are of no use to anyone.
bool try_merge(std::vector<Pickup>& pickups, const Pickup& added) {
    if (std::ssize(pickups) < crowded_floor || !is_loose(added.kind) || added.weapon || added.owner != nobody) {
        return false;
    }
    const auto twin =
        std::find_if(pickups.rbegin(), pickups.rend(), [&](const Pickup& old) { return old.kind == added.kind; });
    if (twin != pickups.rend()) {
        twin->amount += added.amount;
    }
    return twin != pickups.rend();
}

/// A butcher who keeps guns has no use for another's weapon, and gets something else.
void offer(Tick& tick, const Pickup& pickup) {
    const bool is_special = pickup.kind == PickupKind::weapon && pickup.weapon && !is_gun(tick.content, pickup.weapon);
    if (!is_special || !drop_in_place_of(tick, pickup)) {
        drop(tick.world, tick.content, pickup);
    }
}

Pickup item_or_gem(ItemRef item, ItemSource source) {
    return item ? Pickup{.kind = PickupKind::item, .item = item, .item_source = source}
                : Pickup{.kind = PickupKind::big_gem, .amount = big_gem_value};
}

} // namespace

bool is_loose(PickupKind kind) {
    return is_currency(kind) || kind == PickupKind::heart || kind == PickupKind::ammo;
}

void drop(World& world, const Content& content, Pickup pickup) {
    Room& room = world.room();
    const bool is_empty =
        (pickup.kind == PickupKind::weapon && !pickup.weapon) || (pickup.kind == PickupKind::active && !pickup.active);
    if (is_empty || try_merge(room.pickups, pickup)) {
        return;
    }
    const PickupRules& rules = content.rules.pickups;
    pickup.id = world.new_id();
    pickup.previous = pickup.position = safe_spot(room, pickup.position, pickup_radius);
    pickup.wait = std::max(pickup.wait, rules.landing_time);
    // Nobody takes a swap, an item or the stairs only because it appeared beneath them.
    const bool is_decision = pickup.weapon || pickup.kind == PickupKind::active || pickup.kind == PickupKind::item ||
                             pickup.kind == PickupKind::stairs;
    pickup.underfoot = is_decision && std::ranges::any_of(world.players, [&](const Player& player) {
                           return !player.away && within(pickup.position, player.position, rules.reach);
                       });
    room.pickups.push_back(pickup);
}

void set_out(Tick& tick, Pickup pickup, Vec2 offset) {
    pickup.origin = pickup.position = tick.world.room().bounds.centre() + offset;
    offer(tick, pickup);
}

void set_out_for(Tick& tick, const Player& player, Pickup pickup, const Placing& placing) {
    if (party_size(tick.world) == 1) {
        set_out(tick, pickup, placing.alone);
        return;
    }
    pickup.owner = player.index;
    const Vec2 quarter{player.index % 2 == 0 ? -1.0 : 1.0, player.index < 2 ? -1.0 : 1.0};
    set_out(tick, pickup, {placing.in_quarter.x * quarter.x, placing.in_quarter.y * quarter.y});
}

void toss(Tick& tick, Pickup pickup, Vec2 origin) {
    const Vec2 direction = random_heading(tick.random());
    pickup.origin = origin;
    pickup.position = origin + direction * throw_distance.draw(tick.random());
    offer(tick, pickup);
}

void scatter_gems(Tick& tick, Vec2 origin, int xp) {
    while (xp > 0) {
        const int value = xp >= big_gem_value ? big_gem_value : 1;
        toss(tick, {.kind = value > 1 ? PickupKind::big_gem : PickupKind::gem, .amount = 1.0 * value}, origin);
        xp -= value;
    }
}

bool maybe_drop(Tick& tick, const Player& player, PickupKind kind, const Ramp& chance, Vec2 origin, Random& random) {
    const double plenty = tick.world.stat(kind == PickupKind::ammo ? WorldStat::ammo_drops : WorldStat::heart_drops);
    const bool drops = random.chance(chance.at(player.stat(Stat::luck)) * plenty);
    if (drops) {
        toss(tick, {.kind = kind}, origin);
    }
    return drops;
}

void open_stairs(Tick& tick) {
    constexpr Vec2 place{0, -110};
    // Far enough apart to leave the lane from the north door between them.
    constexpr double hatch_gap = 380;
    const World& world = tick.world;
    const ModeRow& mode = mode_of(world, tick.content);
    std::vector<ZoneRef> zones;
    if (place_in_acts(mode, world.floor).is_last) {
        zones = zones_on_offer(tick.content, mode, world.seed, world.floor + 1);
    }
    zones.resize(std::max<std::size_t>(1, zones.size()));
    double across = -hatch_gap * static_cast<double>(zones.size() - 1) / 2;
    for (const ZoneRef zone : zones) {
        set_out(tick, {.kind = PickupKind::stairs, .wait = tick.rules.pickups.stairs_seal, .zone = zone},
                place + Vec2{across, 0});
        across += hatch_gap;
    }
}

int xp_value(const Tick& tick, const Enemy& enemy) {
    return enemy.type ? tick.content[enemy.type].xp * (enemy.elite ? tick.rules.scaling.elite_xp : 1) : 0;
}

void drop_kill_loot(Tick& tick, const Player& killer, const Enemy& enemy) {
    const DropRules& rules = tick.rules.drops;
    Random& random = tick.world.drops;
    scatter_gems(tick, enemy.position, xp_value(tick, enemy));
    tick.mode.drop_for_kill(tick, enemy);
    if (!enemy.elite) {
        maybe_drop(tick, killer, PickupKind::ammo, rules.kill_ammo, enemy.position, random);
        maybe_drop(tick, killer, PickupKind::heart, rules.kill_heart, enemy.position, random);
        return;
    }
    scatter_gems(tick, enemy.position, random.whole(least_elite_gems, most_elite_gems));
    if (random.chance(rules.elite_item.at(killer.stat(Stat::luck)) * tick.world.stat(WorldStat::elite_items))) {
        toss(tick,
             item_or_gem(roll_item(tick.world, tick.content, killer, ItemSource::elite, random), ItemSource::elite),
             enemy.position);
    } else {
        maybe_drop(tick, killer, PickupKind::ammo, rules.elite_ammo, enemy.position, random);
    }
}

Pickup rolled_item(Tick& tick, const Player& player, ItemSource source, int slot) {
    Random random = room_stream(tick.world, "pedestal", slot + player.index * slots_for_each);
    return item_or_gem(roll_item(tick.world, tick.content, player, source, random), source);
}

Pickup fresh_weapon(const Tick& tick, WeaponRef weapon) {
    return {.kind = PickupKind::weapon, .amount = weapon ? 1.0 * tick.content[weapon].magazine : 0, .weapon = weapon};
}

Pickup rolled_active(const Tick& tick, const Player& player, Random& random) {
    const ActiveRef active = roll_active(player, tick.content, random);
    return {.kind = PickupKind::active, .amount = active ? 1.0 * tick.content[active].cost : 0, .active = active};
}

} // namespace meatslicer::sim
