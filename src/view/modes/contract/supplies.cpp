#include "meatslicer/view/ui/wording.hpp"
#include "meatslicer/words/figures.hpp"
#include "view/effects/effect_art.hpp"
#include "view/modes/contract/contract_view.hpp"

#include <fmt/format.h>

namespace meatslicer::view {

using sim::PickupKind;

SupplyLook ContractView::look_of(PickupKind kind, sim::Key key) const {
    switch (kind) {
    case PickupKind::scrap: return {hue::gold, hue::gold};
    case PickupKind::keycard: return {key_color(key), hue::gold, 80, true};
    case PickupKind::armor: return {hue::frost, hue::steel, 50, true};
    case PickupKind::armor_shard: return {hue::frost, hue::steel, 50};
    case PickupKind::backpack: return {hue::gold, hue::steel, 50, true};
    case PickupKind::soul_sphere: return {hue::frost, hue::frost, 130, true};
    case PickupKind::berserk: return {palette::alarm, hue::gore, 130, true};
    case PickupKind::invulnerability:
    case PickupKind::reroll: return {hue::gold, hue::gold, 80, true};
    default: return {};
    }
}

std::string ContractView::effect_of(const sim::Content& content, PickupKind kind) const {
    const sim::ContractRules& rules = content.rules.contract;
    switch (kind) {
    case PickupKind::scrap: return "Money, for the Counter.";
    case PickupKind::keycard: return "It opens the boss's door.";
    case PickupKind::armor: return fmt::format("Each point stops one whole hit. Builds up to {}.", rules.armor_limit);
    case PickupKind::armor_shard: return fmt::format("A point of armor, up to {}.", rules.shard_limit);
    case PickupKind::soul_sphere:
        return fmt::format("Heals {} HP, up to {} past your maximum. The surplus fades.", rules.soul_heal,
                           rules.soul_surplus);
    case PickupKind::berserk:
        return fmt::format("A full heal, then +{} damage for {}, or +{} in melee.",
                           words::percent(rules.berserk_damage - 1), words::seconds(rules.berserk_time),
                           words::percent(rules.berserk_melee - 1));
    case PickupKind::invulnerability:
        return fmt::format("Nothing can hurt you for {}.", words::seconds(rules.invulnerable_time));
    case PickupKind::backpack:
        return fmt::format("Room for one more magazine, or reserve for each gun. You can wear {}.",
                           rules.backpack_limit);
    case PickupKind::reroll: return "One reroll of a draft's cards.";
    default: return {};
    }
}

} // namespace meatslicer::view
