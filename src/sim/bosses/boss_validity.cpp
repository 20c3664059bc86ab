#include "sim/bosses/boss_turn.hpp"
#include "sim/bosses/bosses.hpp"
#include "sim/validity/checker.hpp"

#include <algorithm>
#include <string>
#include <variant>

namespace meatslicer::sim {
namespace {

constexpr double widest_radius = 100;

template <class Kit>
void check_kit(Checker& checker, const Kit& kit, const std::string& key) {
    Checker inner;
    kit.check(inner);
    if (const std::optional<Fault>& fault = inner.fault()) {
        checker.require(false, key + "." + std::string(Kit::variant_name) + "." + fault->path, fault->cause);
    }
}

} // namespace

void check_summons(Checker& checker, const Summons& summons, std::string_view path) {
    const auto is_named = [](const Minion& minion) { return static_cast<bool>(minion.enemy); };
    checker.require(std::ranges::all_of(summons.minions, is_named), path, "each must name an enemy");
}

std::optional<Fault> find_boss_fault(const Content& content) {
    Checker checker;
    checker.each("bosses", content.bosses, [&](const BossRow& row) {
        checker.require(row.hp > 0, "hp", "must be above 0");
        checker.require(row.health_per_floor >= 0, "health_per_floor", "must not be negative");
        checker.require(row.radius > 0 && row.radius <= widest_radius, "radius", "must be above 0, at most 100");
        checker.require(row.tell_time > 0, "tell_time", "must be above 0");
        std::visit([&](const auto& kit) { check_kit(checker, kit, "kit"); }, row.kit);
        if (row.revised_kit) {
            std::visit([&](const auto& kit) { check_kit(checker, kit, "revised_kit"); }, *row.revised_kit);
        }
    });
    checker.require(!std::ranges::all_of(content.bosses, &BossRow::finale), "bosses",
                    "needs at least one boss that is not a finale");
    return checker.fault();
}

std::optional<Fault> find_boss_fault(const World& world, const Content& content) {
    const auto is_stray = [&](const Enemy& enemy) {
        return enemy.boss && (!world.boss || enemy.id != world.boss->body || enemy.boss != world.boss->boss);
    };
    if (std::ranges::any_of(world.enemies, is_stray)) {
        return Fault{"enemies", "holds a boss that is not the one being fought"};
    }
    if (!world.boss) {
        return {};
    }
    const BossFight& fight = *world.boss;
    if (!fight.boss) {
        return Fault{"boss.boss", "must name a boss"};
    }
    const auto mind_fits = [&]<class Kit>(const Kit& kit) {
        const auto* mind = std::get_if<typename Kit::Mind>(&fight.mind);
        return mind != nullptr && kit.fits(*mind);
    };
    if (!std::visit(mind_fits, content[fight.boss].kit_if(fight.revised))) {
        return Fault{"boss.mind", "does not fit this boss's kit"};
    }
    if (const int banks = fight.banks.value_or(0); banks < 0 || banks > most_banks) {
        return Fault{"boss.banks", "must be from 0 to 4"};
    }
    if (fight.leap && fight.leap->flight <= 0) {
        return Fault{"boss.leap.flight", "must be above 0"};
    }
    if (fight.tier < 0 || fight.cycle < 0) {
        return Fault{"boss.tier", "neither it nor the cycle may be negative"};
    }
    return {};
}

} // namespace meatslicer::sim
