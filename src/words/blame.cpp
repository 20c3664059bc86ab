#include "meatslicer/words/blame.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/words/figures.hpp"

#include <fmt/format.h>

namespace meatslicer::words {
namespace {

using sim::HarmKind;

std::string blow_of(std::string_view attacker, HarmKind how) {
    switch (how) {
    case HarmKind::touch: return fmt::format("{}'s touch", attacker);
    case HarmKind::shot: return fmt::format("{}'s shot", attacker);
    case HarmKind::blast: return fmt::format("{}'s blast", attacker);
    case HarmKind::pool: return fmt::format("{}'s pool", attacker);
    case HarmKind::knives: return fmt::format("{}'s knives", attacker);
    case HarmKind::fire: return fmt::format("{}'s fire", attacker);
    case HarmKind::beam: return fmt::format("{}'s beam", attacker);
    case HarmKind::stampede: return fmt::format("{}'s stampede", attacker);
    case HarmKind::bile: return fmt::format("{}'s bile", attacker);
    case HarmKind::squeeze: return fmt::format("{}'s squeeze", attacker);
    case HarmKind::press: return fmt::format("{}'s press", attacker);
    case HarmKind::steam: return fmt::format("{}'s steam", attacker);
    case HarmKind::grinder: return "a grinder";
    case HarmKind::barrel: break;
    }
    return "a barrel";
}

/// For harm that is the room's own doing, whose id is its kind.
std::optional<std::string_view> harm_of_the_room(HarmKind how) {
    switch (how) {
    case HarmKind::stampede: return "a stampede";
    case HarmKind::bile: return "the bile";
    case HarmKind::squeeze: return "the walls";
    case HarmKind::press: return "a press";
    case HarmKind::steam: return "a blast of steam";
    case HarmKind::fire: return "a grease fire";
    default: return std::nullopt;
    }
}

std::string one_enemy(const std::string& name, bool elite) {
    if (elite) {
        return fmt::format("an elite {}", name);
    }
    return name.find_first_of("AEIOUaeiou") == 0 ? fmt::format("an {}", name) : fmt::format("a {}", name);
}

} // namespace

std::string describe_killer(const sim::Content& content, std::string_view id, HarmKind how, bool elite) {
    if (const sim::BossRef boss = content.find<sim::BossRow>(id)) {
        return blow_of(content[boss].name, how);
    }
    if (const std::optional<std::string_view> harm = harm_of_the_room(how); harm && id == core::name_of(how)) {
        return std::string(*harm);
    }
    std::string name = capitalised(std::string(id));
    std::ranges::replace(name, '_', ' ');
    if (const sim::EnemyRef enemy = content.find<sim::EnemyRow>(id)) {
        name = content[enemy].name;
    }
    return how == HarmKind::touch ? one_enemy(name, elite) : blow_of(one_enemy(name, elite), how);
}

std::string describe(const sim::Content& content, const sim::Attacker& attacker) {
    if (!attacker.enemy && !attacker.boss && attacker.how == HarmKind::touch) {
        return "nothing";
    }
    return describe_killer(content, sim::attacker_id(content, attacker), attacker.how, attacker.elite);
}

std::string name_of(const sim::Content& content, const sim::Credit& credit) {
    const sim::Giver& giver = credit.giver;
    if (giver.weapon || giver.item) {
        return giver.weapon ? content[giver.weapon].name : content[giver.item].name;
    }
    if (giver.perk || giver.active) {
        return giver.perk ? content[giver.perk].name : content[giver.active].name;
    }
    if (giver.recipe) {
        return content[giver.recipe].name;
    }
    return giver.stat ? content.stats[*giver.stat].name : "Machinery";
}

} // namespace meatslicer::words
