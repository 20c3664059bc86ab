#include "sim/guns/guns.hpp"
#include "sim/modes/contract/contract_mode.hpp"
#include "sim/modes/contract/encounters/encounters.hpp"
#include "sim/modes/contract/patter.hpp"
#include "sim/player/player.hpp"
#include "sim/weapons/weapons.hpp"

namespace meatslicer::sim {
namespace {

using contract::supplies_of;

void run_power_ups(Tick& tick, Player& player) {
    Supplies& supplies = supplies_of(tick.world, player);
    // A power-up is found behind a wall, far from any use, so it waits for the next fight.
    if (!tick.world.room().cleared) {
        count_down(supplies.berserk);
        count_down(supplies.invulnerable);
        count_down(supplies.soul_fade);
    }
    if (player.hp > player.max_hp && supplies.soul_fade == 0) {
        --player.hp;
        supplies.soul_fade = tick.rules.contract.soul_fade;
    }
}

} // namespace

void ContractMode::play(Tick& tick, const Inputs& inputs) const {
    for (Player* player : tick.players) {
        run_power_ups(tick, *player);
    }
    ClassicMode::play(tick, inputs);
    contract::run_encounter(tick);
    contract::watch_customers(tick);
}

bool ContractMode::has_use_for(const World& world, const Content& content, const Player& player,
                               const Pickup& pickup) const {
    const ContractRules& rules = content.rules.contract;
    const Supplies& supplies = supplies_of(world, player);
    switch (pickup.kind) {
    case PickupKind::armor: return supplies.plating < rules.armor_limit;
    case PickupKind::armor_shard: return supplies.plating < rules.shard_limit;
    case PickupKind::backpack: return supplies.backpacks < rules.backpack_limit;
    default: return true;
    }
}

void ContractMode::take(Tick& tick, Player& player, const Pickup& pickup) const {
    const ContractRules& rules = tick.rules.contract;
    Supplies& supplies = supplies_of(tick.world, player);
    switch (pickup.kind) {
    case PickupKind::scrap: tick.world.purse += static_cast<int>(std::clamp(pickup.amount, 1.0, 1000.0)); break;
    case PickupKind::keycard: tick.world.key = pickup.key; break;
    case PickupKind::reroll: ++player.rerolls; break;
    case PickupKind::armor:
        supplies.plating = std::min(rules.armor_limit, supplies.plating + rules.armor_points);
        break;
    case PickupKind::armor_shard: ++supplies.plating; break;
    case PickupKind::soul_sphere:
        player.hp = std::min(player.hp + rules.soul_heal, player.max_hp + rules.soul_surplus);
        supplies.soul_fade = rules.soul_fade;
        break;
    case PickupKind::berserk:
        heal(tick, player, player.max_hp - player.hp);
        supplies.berserk = rules.berserk_time;
        break;
    case PickupKind::invulnerability: supplies.invulnerable = rules.invulnerable_time; break;
    case PickupKind::backpack:
        ++supplies.backpacks;
        load_every_gun(tick, player);
        load_ammo(tick, player, player.arms.special ? tick.content[player.arms.special].magazine : 0);
        break;
    default: break;
    }
}

Boons ContractMode::boons(const World& world, const Content& content, const Player& player) const {
    const ContractRules& rules = content.rules.contract;
    const Supplies& supplies = supplies_of(world, player);
    Boons boons{.invulnerable = supplies.invulnerable, .empowered = supplies.berserk, .magazines = supplies.backpacks};
    if (supplies.berserk > 0) {
        boons.damage = rules.berserk_damage;
        boons.melee = rules.berserk_melee / rules.berserk_damage;
    }
    return boons;
}

bool ContractMode::absorb_hit(Tick& tick, Player& player) const {
    int& plating = supplies_of(tick.world, player).plating;
    if (plating <= 0) {
        return false;
    }
    --plating;
    return true;
}

} // namespace meatslicer::sim
