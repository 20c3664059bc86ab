#include "meatslicer/sim/describe.hpp"

#include "meatslicer/sim/queries.hpp"
#include "sim/items/inventory.hpp"
#include "sim/weapons/weapons.hpp"

#include <cctype>

namespace meatslicer::sim {
namespace {

/// With at most `decimals` places and no trailing zeros. Made from whole numbers, so no locale can touch it.
std::string number(double value, int decimals = 2) {
    constexpr double largest = 1e15;
    const auto scale = static_cast<long long>(core::power(10, decimals));
    const long long scaled = std::llround(std::min(std::abs(value) * static_cast<double>(scale), largest));
    std::string fraction = std::to_string(scale + scaled % scale).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return (value < 0 && scaled > 0 ? "-" : "") + std::to_string(scaled / scale) +
           (fraction.empty() ? "" : "." + fraction);
}

std::string percent(double share) {
    return number(share * 100, 1) + "%";
}

/// The space does not break.
std::string seconds(double time) {
    return number(time) + "\u00a0s";
}

std::string in_unit(Unit unit, double value) {
    return unit == Unit::count ? number(value) : unit == Unit::seconds ? seconds(value) : percent(value);
}

std::string with_sign(double value, const std::string& size) {
    return (value < 0 ? "-" : "+") + size;
}

std::string filled(std::string text, std::string_view slot, const std::string& figure) {
    if (const std::size_t at = text.find(slot); at != std::string::npos) {
        text.replace(at, slot.size(), figure);
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

void describe_effect(std::vector<std::string>& phrases, const StatRow& stat, const Effect& effect) {
    if (effect.add > 0 && !stat.text.empty()) {
        phrases.push_back(capitalised(filled(stat.text, "{}", in_unit(stat.unit, effect.add))));
    } else if (effect.add != 0) {
        phrases.push_back(with_sign(effect.add, in_unit(stat.unit, std::abs(effect.add))) + " " + stat.name);
    }
    if (effect.multiply != 1) {
        phrases.push_back(with_sign(effect.multiply - 1, percent(std::abs(effect.multiply - 1))) + " " + stat.name);
    }
}

void note_count(std::vector<Change>& changes, const std::string& name, int before, int after) {
    if (before != after) {
        changes.push_back({name, std::to_string(before), std::to_string(after), after > before});
    }
}

std::vector<Change> differences(const Content& content, const Player& before, const Player& after) {
    std::vector<Change> changes;
    for (const Stat stat : core::all_of<Stat>()) {
        const double old_value = before.stats[stat];
        const double new_value = after.stats[stat];
        if (old_value != new_value) {
            const StatRow& row = content.stats[stat];
            changes.push_back({capitalised(row.name), stat_value(content, stat, old_value),
                               stat_value(content, stat, new_value), (new_value > old_value) != row.lower_is_better});
        }
    }
    note_count(changes, "Max HP", before.max_hp, after.max_hp);
    note_count(changes, "HP", before.hp, after.hp);
    note_count(changes, "Rerolls", before.rerolls, after.rerolls);
    return changes;
}

/// A trap's count is its bites, each on a different enemy.
int hits_a_pull(const WeaponRow& row) {
    return row.delivery == Delivery::trap ? 1 : row.count;
}

std::string magazine_of(const WeaponRow& row) {
    return row.magazine > 0 ? std::to_string(row.magazine) : "endless";
}

std::vector<Change> changes_to(const Player& after, const World& world, const Content& content) {
    std::vector<Change> changes = differences(content, world.player, after);
    const ModeRow& mode = mode_of(world, content);
    const WeaponRow& weapon = content[weapon_in_hand(world, content)];
    const double old_bonus = unusable_bonus(mode, world.player.stats, weapon);
    if (const double bonus = unusable_bonus(mode, after.stats, weapon); bonus != old_bonus) {
        changes.push_back({"This weapon's damage", "×" + number(old_bonus), "×" + number(bonus), bonus > old_bonus});
    }
    return changes;
}

} // namespace

std::vector<std::string> describe(const Content& content, const std::vector<Effect>& effects, const Grant& grant) {
    std::vector<std::string> phrases;
    for (const Effect& effect : effects) {
        describe_effect(phrases, content.stats[effect.stat], effect);
    }
    if (grant.set_max_hp > 0) {
        phrases.push_back("Max HP becomes " + std::to_string(grant.set_max_hp));
    }
    if (grant.max_hp != 0) {
        phrases.push_back(with_sign(grant.max_hp, std::to_string(std::abs(grant.max_hp))) + " max HP");
    }
    if (grant.full_heal || grant.heal > 0) {
        phrases.push_back(grant.full_heal ? "Heals you fully" : "Heals " + std::to_string(grant.heal) + " HP");
    }
    if (grant.shield > 0) {
        phrases.push_back("+" + std::to_string(grant.shield) + " shield now");
    }
    if (grant.rerolls > 0) {
        phrases.push_back("+" + std::to_string(grant.rerolls) + " reroll now");
    }
    return phrases;
}

std::vector<std::string> describe(const Content& content, ItemRef item) {
    return describe(content, content[item].effects, content[item].grant);
}

std::vector<std::string> describe(const Content& content, const ModeRow& mode, PerkOffer offer) {
    PerkRow row = content[offer.perk];
    const int stacks = stacks_in(content, mode, offer);
    for (Effect& effect : row.effects) {
        effect = {effect.stat, effect.add * stacks, core::power(effect.multiply, stacks)};
    }
    for (int* granted : {&row.grant.max_hp, &row.grant.heal, &row.grant.shield, &row.grant.rerolls}) {
        *granted *= stacks;
    }
    return describe(content, row.effects, row.grant);
}

std::vector<std::string> describe(const Content& content, WeaponRef weapon) {
    const WeaponRow& row = content[weapon];
    const std::string count = hits_a_pull(row) > 1 ? std::to_string(row.count) + " × " : "";
    return {count + number(row.damage) + " damage",
            row.delivery == Delivery::beam ? "Charges in " + seconds(row.interval) : "Every " + seconds(row.interval),
            capitalised(magazine_of(row) + " ammo") + (row.drain > 0 ? ", " + number(row.drain) + " a second" : "")};
}

std::string describe(const Content& content, ActiveRef active) {
    const ActiveRow& row = content[active];
    std::string text = filled(row.text, "{damage}", number(row.damage));
    text = filled(text, "{radius}", number(row.radius) + "\u00a0px");
    text = filled(text, "{duration}", seconds(row.duration));
    text = filled(text, "{count}", std::to_string(row.count));
    return filled(text, "{share}", percent(row.share));
}

std::string stat_value(const Content& content, Stat stat, double value) {
    const Unit unit = content.stats[stat].unit;
    return unit == Unit::multiplier ? "×" + number(value) : in_unit(unit, value);
}

std::vector<Change> preview(const World& world, const Content& content, ItemRef item) {
    Player after = world.player;
    add_item(after, content, item);
    return changes_to(after, world, content);
}

std::vector<Change> preview(const World& world, const Content& content, PerkOffer offer) {
    Player after = world.player;
    add_perk(after, content, mode_of(world, content), offer);
    return changes_to(after, world, content);
}

std::vector<Change> preview(const World& world, const Content& content, WeaponRef weapon) {
    const WeaponRef special = world.player.arms.special;
    const WeaponRow& held = content[special ? special : content.rules.player.sidearm];
    const WeaponRow& offered = content[weapon];
    const auto compare = [&](const std::string& name, auto figure) {
        return Change{name, number(figure(held), 1), number(figure(offered), 1), figure(offered) >= figure(held)};
    };
    const auto damage = [&](const WeaponRow& row) {
        return row.damage * hits_a_pull(row) * world.stat(Stat::damage) *
               unusable_bonus(mode_of(world, content), world.player.stats, row);
    };
    const auto rate = [&](const WeaponRow& row) { return world.stat(Stat::fire_rate) / row.interval; };
    return {
        compare("Damage a pull", damage),
        compare("Pulls a second", rate),
        compare("Damage a second", [&](const WeaponRow& row) { return std::round(damage(row) * rate(row)); }),
        {"Magazine", magazine_of(held), magazine_of(offered), held.magazine > 0 && offered.magazine >= held.magazine}};
}

std::string describe(const Content& content, const Attacker& attacker) {
    const std::string how(core::name_of(attacker.how));
    if (attacker.boss) {
        return content[attacker.boss].name + "'s " + how;
    }
    if (!attacker.enemy) {
        return attacker.how == HarmKind::touch ? "nothing" : "a " + how;
    }
    const std::string name = (attacker.elite ? "elite " : "") + content[attacker.enemy].name;
    const bool vowel = name.find_first_of("AEIOUaeiou") == 0;
    return (vowel ? "an " : "a ") + name + (attacker.how == HarmKind::touch ? "" : "'s " + how);
}

std::string attacker_id(const Content& content, const Attacker& attacker) {
    if (attacker.boss) {
        return content[attacker.boss].id;
    }
    return attacker.enemy ? content[attacker.enemy].id : std::string(core::name_of(attacker.how));
}

} // namespace meatslicer::sim
