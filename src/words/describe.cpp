#include "meatslicer/words/describe.hpp"

#include "meatslicer/sim/holdings.hpp"
#include "meatslicer/sim/queries.hpp"
#include "meatslicer/sim/quirks/quirks.hpp"
#include "meatslicer/words/figures.hpp"
#include "words/measures.hpp"

#include <fmt/format.h>

namespace meatslicer::words {
namespace {

using sim::Content;
using sim::Effect;
using sim::Unit;

/// A row's text is anybody's, so it is never used as a format string.
std::string filled(std::string text, std::string_view slot, const std::string& figure) {
    if (const std::size_t at = text.find(slot); at != std::string::npos) {
        text.replace(at, slot.size(), figure);
    }
    return text;
}

std::string_view sign_of(double change) {
    return change < 0 ? "−" : "+";
}

std::string change_in(const sim::StatRow& stat, Unit unit, double change) {
    return fmt::format("{}{} {}", sign_of(change), in_unit(unit, std::abs(change)), stat.name);
}

std::string describe_quirk(const Content& content, sim::Quirk quirk, double level, double power) {
    std::string text = content.stats[sim::stat_for(quirk)].text;
    const sim::QuirkFigures figures = sim::figures_of(content, quirk, level);
    for (const QuirkFigure& figure : figures_in_words(figures, power)) {
        text = filled(text, figure.slot, figure.words);
    }
    return capitalised(filled(text, "{s}", figures.count == 1 ? "" : "s"));
}

void describe_effect(std::vector<std::string>& phrases, const sim::StatRow& stat, const Effect& effect) {
    const double gain =
        effect.stat == sim::Stat::stun_rating && effect.add > 0 ? sim::stun_chance_of(effect.add) : effect.add;
    if (effect.add > 0 && !stat.text.empty()) {
        const std::string figure = in_unit(stat.unit, gain);
        phrases.push_back(capitalised(filled(filled(stat.text, "{}", figure), "{s}", figure == "1" ? "" : "s")));
    } else if (effect.add != 0) {
        phrases.push_back(change_in(stat, stat.unit, gain));
    }
    if (effect.multiply != 1) {
        phrases.push_back(change_in(stat, Unit::percent, effect.multiply - 1));
    }
}

/// Applied `times` over, and no further than each stat can go.
std::vector<Effect> repeated(const Content& content, std::vector<Effect> effects, int times) {
    for (Effect& effect : effects) {
        const sim::StatRow& stat = content.stats[effect.stat];
        effect.add = std::min(effect.add * times, std::max(effect.add, stat.cap - stat.base));
        effect.multiply = std::min(core::power(effect.multiply, times),
                                   std::max(effect.multiply, stat.base > 0 ? stat.cap / stat.base : stat.cap));
    }
    return effects;
}

std::string_view attack_of(sim::Delivery delivery) {
    switch (delivery) {
    case sim::Delivery::shot:
    case sim::Delivery::beam: return "shot";
    case sim::Delivery::sweep:
    case sim::Delivery::slam: return "swing";
    case sim::Delivery::ray:
    case sim::Delivery::grind: return "cut";
    case sim::Delivery::siphon: return "sip";
    case sim::Delivery::bomb:
    case sim::Delivery::trap:
    case sim::Delivery::jar: break;
    }
    return "throw";
}

std::string pace_of(const sim::WeaponRow& row) {
    if (row.delivery == sim::Delivery::beam) {
        return fmt::format("Charges in {}", seconds(row.interval));
    }
    const std::string rate = number(1 / row.interval);
    return fmt::format("{} {}{} a second", rate, attack_of(row.delivery), rate == "1" ? "" : "s");
}

void add_traits(std::vector<std::string>& phrases, const sim::WeaponRow& row) {
    const sim::Overspill& spill = row.overspill;
    if (spill.radius > 0) {
        const std::string damage = number(row.damage * spill.share);
        phrases.push_back(spill.most > 0 ? fmt::format("Grazes {} more for {}", spill.most, damage)
                                         : fmt::format("Splashes {} within {}", damage, paces(spill.radius)));
    }
    if (row.pace > 0) {
        phrases.push_back(fmt::format("{} speed while it runs", percent(row.pace)));
    }
    if (row.handling.once_a_press) {
        phrases.emplace_back("Once a press");
    }
}

std::string ammo_of(const sim::WeaponRow& row) {
    if (row.handling.reserve > 0) {
        return fmt::format("Holds {} with {} spare", row.magazine, row.handling.reserve);
    }
    return row.magazine <= 0 ? "Endless ammo"
           : row.drain > 0   ? fmt::format("{}\u00a0s of fuel", number(row.magazine / row.drain))
                             : fmt::format("{} ammo", row.magazine);
}

} // namespace

std::vector<std::string> describe(const Content& content, const std::vector<Effect>& effects, const sim::Grant& grant,
                                  double power) {
    std::vector<std::string> phrases;
    for (const Effect& effect : effects) {
        if (const std::optional<sim::Quirk> quirk = sim::as_quirk(effect.stat); quirk && effect.add > 0) {
            phrases.push_back(describe_quirk(content, *quirk, effect.add, power));
            if (std::ranges::count(sim::flight_quirks, *quirk) > 0) {
                phrases.emplace_back("Any weapon throws a shot");
            }
        } else {
            describe_effect(phrases, content.stats[effect.stat], effect);
        }
    }
    if (grant.set_max_hp > 0) {
        phrases.push_back(fmt::format("Max HP becomes {}", grant.set_max_hp));
    }
    if (grant.max_hp != 0) {
        phrases.push_back(fmt::format("{}{} max HP", sign_of(grant.max_hp), number(std::abs(1.0 * grant.max_hp))));
    }
    if (grant.full_heal || grant.heal > 0) {
        phrases.push_back(grant.full_heal ? "Heals you fully" : fmt::format("Heals {} HP", grant.heal));
    }
    if (grant.shield > 0) {
        phrases.push_back(fmt::format("+{} shield now", grant.shield));
    }
    if (grant.rerolls > 0) {
        phrases.push_back(fmt::format("+{} reroll{} now", grant.rerolls, grant.rerolls == 1 ? "" : "s"));
    }
    return phrases;
}

std::vector<std::string> describe_held(const Content& content, const std::vector<Effect>& effects,
                                       const sim::Grant& grant, int times, double power) {
    constexpr double most = 1e9;
    const double max_hp = std::clamp(1.0 * grant.max_hp * times, -most, most);
    const std::vector<std::string> lasting =
        describe(content, repeated(content, effects, times),
                 {.max_hp = static_cast<int>(max_hp), .set_max_hp = grant.set_max_hp}, power);
    return lasting.empty() ? describe(content, effects, grant, power) : lasting;
}

std::vector<std::string> describe(const Content& content, sim::ItemRef item, double power) {
    return describe(content, content[item].effects, content[item].grant, power);
}

std::vector<std::string> describe(const Content& content, const sim::ModeRow& mode, sim::PerkOffer offer,
                                  double power) {
    sim::PerkRow row = content[offer.perk];
    const int stacks = sim::stacks_in(content, mode, offer);
    for (int* granted : {&row.grant.max_hp, &row.grant.heal, &row.grant.shield, &row.grant.rerolls}) {
        *granted *= stacks;
    }
    return describe(content, repeated(content, row.effects, stacks), row.grant, power);
}

std::vector<std::string> describe(const Content& content, sim::WeaponRef weapon) {
    const sim::WeaponRow& row = content[weapon];
    std::vector<std::string> phrases{hits_a_pull(row) > 1
                                         ? fmt::format("{} hits of {} damage", row.count, number(row.damage))
                                         : fmt::format("{} damage", number(row.damage)),
                                     pace_of(row), ammo_of(row)};
    add_traits(phrases, row);
    return phrases;
}

std::vector<std::string> describe(const Content& content, sim::ButcherRef butcher) {
    const sim::ButcherRow& row = content[butcher];
    std::vector<std::string> phrases = describe(content, row.effects, row.grant);
    if (!row.guns.empty()) {
        phrases.insert(phrases.begin(), fmt::format("Finds and keeps {} guns that need reloading", row.guns.size()));
    }
    return phrases;
}

std::string describe(const Content& content, sim::ActiveRef active) {
    const sim::ActiveRow& row = content[active];
    std::string text = filled(row.text, "{damage}", number(row.damage));
    text = filled(text, "{radius}", paces(row.radius));
    text = filled(text, "{duration}", seconds(row.duration));
    text = filled(text, "{count}", std::to_string(row.count));
    return filled(text, "{share}", percent(row.share));
}

} // namespace meatslicer::words
