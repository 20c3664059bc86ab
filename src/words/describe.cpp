#include "meatslicer/words/describe.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "words/figures.hpp"

#include <fmt/format.h>

namespace meatslicer::words {
namespace {

using sim::Content;
using sim::Effect;
using sim::Unit;

std::string in_unit(Unit unit, double value) {
    return unit == Unit::count ? number(value) : unit == Unit::seconds ? seconds(value) : percent(value);
}

/// A row's text is anybody's, so it is never used as a format string.
std::string filled(std::string text, std::string_view slot, const std::string& figure) {
    if (const std::size_t at = text.find(slot); at != std::string::npos) {
        text.replace(at, slot.size(), figure);
    }
    return text;
}

std::string change_in(const sim::StatRow& stat, Unit unit, double change) {
    return fmt::format("{}{} {}", change < 0 ? '-' : '+', in_unit(unit, std::abs(change)), stat.name);
}

void describe_effect(std::vector<std::string>& phrases, const sim::StatRow& stat, const Effect& effect) {
    if (effect.add > 0 && !stat.text.empty()) {
        phrases.push_back(capitalised(filled(stat.text, "{}", in_unit(stat.unit, effect.add))));
    } else if (effect.add != 0) {
        phrases.push_back(change_in(stat, stat.unit, effect.add));
    }
    if (effect.multiply != 1) {
        phrases.push_back(change_in(stat, Unit::percent, effect.multiply - 1));
    }
}

std::string ammo_of(const sim::WeaponRow& row) {
    const std::string ammo = row.magazine > 0 ? fmt::format("{} ammo", row.magazine) : "Endless ammo";
    return row.drain > 0 ? fmt::format("{}, {} a second", ammo, number(row.drain)) : ammo;
}

} // namespace

std::vector<std::string> describe(const Content& content, const std::vector<Effect>& effects, const sim::Grant& grant) {
    std::vector<std::string> phrases;
    for (const Effect& effect : effects) {
        describe_effect(phrases, content.stats[effect.stat], effect);
    }
    if (grant.set_max_hp > 0) {
        phrases.push_back(fmt::format("Max HP becomes {}", grant.set_max_hp));
    }
    if (grant.max_hp != 0) {
        phrases.push_back(fmt::format("{:+} max HP", grant.max_hp));
    }
    if (grant.full_heal || grant.heal > 0) {
        phrases.push_back(grant.full_heal ? "Heals you fully" : fmt::format("Heals {} HP", grant.heal));
    }
    if (grant.shield > 0) {
        phrases.push_back(fmt::format("+{} shield now", grant.shield));
    }
    if (grant.rerolls > 0) {
        phrases.push_back(fmt::format("+{} reroll now", grant.rerolls));
    }
    return phrases;
}

std::vector<std::string> describe(const Content& content, sim::ItemRef item) {
    return describe(content, content[item].effects, content[item].grant);
}

std::vector<std::string> describe(const Content& content, const sim::ModeRow& mode, sim::PerkOffer offer) {
    sim::PerkRow row = content[offer.perk];
    const int stacks = sim::stacks_in(content, mode, offer);
    for (Effect& effect : row.effects) {
        effect = {effect.stat, effect.add * stacks, core::power(effect.multiply, stacks)};
    }
    for (int* granted : {&row.grant.max_hp, &row.grant.heal, &row.grant.shield, &row.grant.rerolls}) {
        *granted *= stacks;
    }
    return describe(content, row.effects, row.grant);
}

std::vector<std::string> describe(const Content& content, sim::WeaponRef weapon) {
    const sim::WeaponRow& row = content[weapon];
    return {hits_a_pull(row) > 1 ? fmt::format("{} × {} damage", row.count, number(row.damage))
                                 : fmt::format("{} damage", number(row.damage)),
            row.delivery == sim::Delivery::beam ? fmt::format("Charges in {}", seconds(row.interval))
                                                : fmt::format("Every {}", seconds(row.interval)),
            ammo_of(row)};
}

std::string describe(const Content& content, sim::ActiveRef active) {
    const sim::ActiveRow& row = content[active];
    std::string text = filled(row.text, "{damage}", number(row.damage));
    text = filled(text, "{radius}", fmt::format("{}\u00a0px", number(row.radius)));
    text = filled(text, "{duration}", seconds(row.duration));
    text = filled(text, "{count}", std::to_string(row.count));
    return filled(text, "{share}", percent(row.share));
}

std::string stat_value(const Content& content, sim::Stat stat, double value) {
    const Unit unit = content.stats[stat].unit;
    return unit == Unit::multiplier ? fmt::format("×{}", number(value)) : in_unit(unit, value);
}

} // namespace meatslicer::words
