#include "sim/items/inventory.hpp"

#include "sim/player/player.hpp"

namespace meatslicer::sim {

void apply_effects(Stats& stats, const Content& content, const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
        const double changed = (stats[effect.stat] + effect.add) * effect.multiply;
        stats[effect.stat] = std::max(0.0, std::min(changed, content.stats[effect.stat].cap));
    }
}

void apply_grant(Player& player, const Grant& grant) {
    const int max_hp = std::clamp((grant.set_max_hp > 0 ? grant.set_max_hp : player.max_hp) + grant.max_hp, 1, most_hp);
    if (max_hp < player.max_hp) {
        player.hp = std::min(player.hp, max_hp);
    }
    player.max_hp = max_hp;
    player.shield = std::min(most_hp, player.shield + grant.shield);
    player.rerolls += grant.rerolls;
    restore_hp(player, grant.full_heal ? std::max(0, max_hp - player.hp) : grant.heal);
}

bool add_item(Player& player, const Content& content, ItemRef item) {
    const ItemRow& row = content[item];
    auto owned =
        std::find_if(player.items.begin(), player.items.end(), [&](OwnedItem held) { return held.item == item; });
    if (owned == player.items.end()) {
        player.items.push_back({item, 1});
    } else if (owned->tier < row.cap) {
        ++owned->tier;
    } else {
        return false;
    }
    apply_effects(player.stats, content, row.effects);
    apply_grant(player, row.grant);
    return true;
}

int stacks_in(const Content& content, const ModeRow& mode, PerkOffer offer) {
    if (offer.strength < 0 || offer.strength >= std::ssize(mode.perk_strengths)) {
        return 1;
    }
    const PerkStrength& strength = mode.perk_strengths[offer.strength];
    const Grant& grant = content[offer.perk].grant;
    return grant.max_hp > 0 || grant.shield > 0 ? strength.grants : strength.stacks;
}

void add_perk(Player& player, const Content& content, const ModeRow& mode, PerkOffer offer) {
    const PerkRow& row = content[offer.perk];
    const int stacks = stacks_in(content, mode, offer);
    for (int stack = 0; stack < stacks; ++stack) {
        apply_effects(player.stats, content, row.effects);
        apply_grant(player, row.grant);
    }
    auto owned =
        std::find_if(player.perks.begin(), player.perks.end(), [&](OwnedPerk held) { return held.perk == offer.perk; });
    if (owned == player.perks.end()) {
        player.perks.push_back({offer.perk, stacks});
    } else {
        owned->stacks += stacks;
    }
}

} // namespace meatslicer::sim
