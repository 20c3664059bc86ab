#include "meatslicer/sim/rolls.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/contract/clutter.hpp"
#include "sim/modes/contract/contract_mode.hpp"
#include "sim/modes/contract/encounters/attraction.hpp"
#include "sim/modes/contract/encounters/encounters.hpp"
#include "sim/modes/contract/patter.hpp"
#include "sim/party/party.hpp"
#include "sim/pickups/drops.hpp"
#include "sim/player/player.hpp"

namespace meatslicer::sim {
namespace {

void scatter_scraps(Tick& tick, Vec2 origin, int count) {
    for (; count > 0; --count) {
        toss(tick, {.kind = PickupKind::scrap, .amount = 1}, origin);
    }
}

void stock_counter(Tick& tick) {
    const auto sell = [&](Pickup goods, Vec2 place) {
        goods.price = tick.mode.price_of(tick, goods);
        set_out(tick, goods, place);
    };
    // A party gets a longer shelf, which suits each in turn, and anyone may buy.
    constexpr std::array shelf{-100.0, 100.0, -195.0, 195.0};
    for (int slot = 0; slot < (party_size(tick.world) > 1 ? std::ssize(shelf) : 2); ++slot) {
        const Pickup goods = rolled_item(tick, player_in_turn(tick.world, slot), ItemSource::counter, slot);
        if (goods.item) {
            sell(goods, {shelf[slot], -80});
        }
    }
    // The middle lanes stay free, so that nobody buys by walking in.
    const PickupKind special = tick.world.floor % 2 == 0 ? PickupKind::backpack : PickupKind::armor;
    const std::array kinds{PickupKind::heart, PickupKind::ammo, PickupKind::reroll, special};
    const std::array places{-190.0, -90.0, 90.0, 190.0};
    for (std::size_t slot = 0; slot < kinds.size(); ++slot) {
        sell({.kind = kinds[slot]}, {places[slot], 85});
    }
}

Pickup draw_goods(Tick& tick, const SecretGoods& goods, int slot) {
    constexpr int weapon_floors_ahead = 3;
    const std::vector<Pickup>& lying = tick.world.room().pickups;
    Random random = room_stream(tick.world, "secret", slot);
    const Player& player = player_in_turn(tick.world, slot);
    switch (goods.kind) {
    case PickupKind::item: return rolled_item(tick, player, goods.source, slot);
    case PickupKind::active: return rolled_active(tick, player, random);
    case PickupKind::weapon:
        return fresh_weapon(tick, roll_weapon(tick.content, tick.world.floor + weapon_floors_ahead, random,
                                              lying.empty() ? WeaponRef{} : lying.back().weapon));
    default: return contract::plain_supply(goods.kind);
    }
}

void stock_hideout(Tick& tick, const SecretRow& row) {
    int slot = 0;
    for (const SecretGoods& goods : row.goods) {
        Pickup pickup = draw_goods(tick, goods, slot++);
        pickup.choice_group = goods.choice ? 1 : 0;
        if (goods.price_share > 0) {
            pickup.price = static_cast<int>(std::ceil(tick.mode.price_of(tick, pickup) * goods.price_share));
        }
        if (goods.count == 1) {
            set_out(tick, pickup, goods.offset);
            continue;
        }
        for (int tossed = 0; tossed < goods.count; ++tossed) {
            toss(tick, pickup, tick.world.room().bounds.centre() + goods.offset);
        }
    }
}

void stock_secret(Tick& tick) {
    const World& world = tick.world;
    if (const SecretRef secret =
            contract::secret_of_floor(tick.content, mode_of(world, tick.content), world.seed, world.floor)) {
        stock_hideout(tick, tick.content[secret]);
        return;
    }
    const std::array power_ups{PickupKind::soul_sphere, PickupKind::berserk, PickupKind::invulnerability};
    set_out(tick, {.kind = power_ups[(tick.world.floor - 1) % power_ups.size()]}, {});
    set_out(tick, {.kind = PickupKind::ammo}, {-90, 50});
    set_out(tick, {.kind = PickupKind::armor_shard}, {90, 50});
}

/// They stand off the lanes between the doors, so that nobody chooses by walking in.
void offer_two_items(Tick& tick, ItemSource source, int blood_price = 0) {
    constexpr std::array<Placing, 2> pedestals{{{{-90, -70}, {95, 120}}, {{90, -70}, {190, 120}}}};
    for (const Player* player : party_of(tick.world)) {
        for (const int slot : {0, 1}) {
            Pickup choice = rolled_item(tick, *player, source, slot);
            choice.choice_group = 1;
            choice.blood_price = choice.item ? std::clamp(blood_price, 0, most_hp) : 0;
            set_out_for(tick, *player, choice, pedestals[slot]);
        }
    }
}

} // namespace

void ContractMode::stock(Tick& tick) const {
    contract::clutter_room(tick);
    switch (tick.world.room().type) {
    case RoomType::item:
        offer_two_items(tick, ItemSource::item_room);
        stock_item_room_extras(tick);
        break;
    case RoomType::counter: stock_counter(tick); break;
    case RoomType::secret: stock_secret(tick); break;
    case RoomType::event: contract::set_up_encounter(tick); break;
    case RoomType::block: offer_two_items(tick, ItemSource::block, tick.rules.contract.block_containers); break;
    default: ClassicMode::stock(tick);
    }
}

void ContractMode::welcome(Tick& tick, bool first_time) const {
    contract::greet_customer(tick, first_time);
}

void ContractMode::trade(Tick& tick, const Player& player, const Pickup& goods, bool bought) const {
    (bought ? contract::note_sale : contract::note_refusal)(tick, player, goods);
}

void ContractMode::reward(Tick& tick) const {
    const Room& room = tick.world.room();
    const ContractState& state = contract::state_of(tick.world);
    ClassicMode::reward(tick);
    contract::count_fight(tick);
    if (tick.world.room_index == state.keycard_room) {
        set_out(tick, {.kind = PickupKind::keycard, .key = state.keycard}, {});
    }
    if (room.type == RoomType::elite) {
        offer_two_items(tick, ItemSource::item_room);
        set_out(tick, {.kind = PickupKind::armor}, {0, 70});
    } else if (room.type == RoomType::boss) {
        scatter_scraps(tick, room.bounds.centre(), tick.rules.contract.boss_scraps);
    }
}

void ContractMode::drop_for_kill(Tick& tick, const Enemy& enemy) const {
    const double chance = mode_of(tick.world, tick.content).scrap_chance;
    if (chance > 0 && (enemy.elite || tick.world.drops.chance(chance))) {
        scatter_scraps(tick, enemy.position, enemy.elite ? tick.rules.contract.elite_scraps : 1);
    }
}

void ContractMode::spill_purse(Tick& tick, Vec2 position, int amount) const {
    scatter_scraps(tick, position, amount);
}

int ContractMode::price_of(const Tick& tick, const Pickup& goods) const {
    constexpr double highest_price = 1e9;
    const ContractRules& rules = tick.rules.contract;
    const int listed = goods.item ? rules.item_prices[tick.content[goods.item].band] : rules.prices[goods.kind];
    return static_cast<int>(std::clamp(std::round(listed * tick.world.stat(WorldStat::prices)), 1.0, highest_price));
}

} // namespace meatslicer::sim
