#include "sim/bosses/bosses.hpp"

#include <algorithm>
#include <string>
#include <variant>

namespace meatslicer::sim {
namespace {

constexpr double widest_radius = 100;
constexpr int most_plates = 64;
constexpr double tightest_line = 4;

using Check = std::optional<Fault>;

Check require(bool holds, const char* path, const char* cause) {
    return holds ? Check{} : Fault{path, cause};
}

Check first_of(std::initializer_list<Check> checks) {
    const auto* found = std::ranges::find_if(checks, [](const Check& check) { return check.has_value(); });
    return found == checks.end() ? Check{} : *found;
}

Check check_summons(const Summons& summons, const char* path) {
    const auto is_named = [](const Minion& minion) { return static_cast<bool>(minion.enemy); };
    return require(std::ranges::all_of(summons.minions, is_named), path, "each must name an enemy");
}

/// Most kits can run on any numbers.
template <class Kit>
Check check_kit(const Kit&) {
    return {};
}

Check check_kit(const GoreCrownKit& kit) {
    return check_summons(kit.summons, "summons.minions");
}

Check check_kit(const VealMotherKit& kit) {
    return first_of({check_summons(kit.summons, "summons.minions"),
                     require(static_cast<bool>(kit.escort), "escort", "must name an enemy")});
}

Check check_kit(const PlateFatherKit& kit) {
    return first_of({require(kit.plates >= 0 && kit.plates <= most_plates, "plates", "must be from 0 to 64"),
                     require(kit.plated_exposure > 0, "plated_exposure", "must be above 0")});
}

Check check_kit(const ForemanKit& kit) {
    const auto can_be_worked = [](const Shift& shift) {
        return !shift.jobs.empty() && std::ranges::all_of(shift.jobs, [](const Job& job) { return job.wind_up > 0; });
    };
    return first_of({require(!kit.shifts.empty(), "shifts", "must hold at least one shift"),
                     require(std::ranges::all_of(kit.shifts, can_be_worked), "shifts",
                             "each needs at least one job, and each job a wind_up above 0"),
                     require(kit.change_time >= 0, "change_time", "must not be negative"),
                     require(kit.march_speed > 0, "march_speed", "must be above 0"),
                     require(kit.line.gap >= tightest_line, "line.gap", "must be at least 4"),
                     require(kit.line.radius > 0, "line.radius", "must be above 0"),
                     check_summons(kit.crew, "crew.minions")});
}

Check check_row(const BossRow& row) {
    const auto check_named_kit = []<class Kit>(const Kit& kit) {
        Check fault = check_kit(kit);
        if (fault) {
            fault->path = "kit." + std::string(Kit::variant_name) + "." + fault->path;
        }
        return fault;
    };
    return first_of({require(row.hp > 0, "hp", "must be above 0"),
                     require(row.health_per_floor >= 0, "health_per_floor", "must not be negative"),
                     require(row.radius > 0 && row.radius <= widest_radius, "radius", "must be above 0, at most 100"),
                     require(row.tell_time > 0, "tell_time", "must be above 0"), std::visit(check_named_kit, row.kit)});
}

bool is_within(int index, std::size_t size) {
    return index >= 0 && static_cast<std::size_t>(index) < size;
}

template <class Kit>
bool fits(const Kit&, const typename Kit::Mind&) {
    return true;
}

bool fits(const HookChoirKit& kit, const HookChoirMind& mind) {
    return std::ranges::all_of(mind.hooks,
                               [&](const HeldHook& hook) { return is_within(hook.ring, kit.rings.size()); });
}

bool fits(const PlateFatherKit& kit, const PlateFatherMind& mind) {
    return mind.plates_broken >= 0 && mind.plates_broken <= kit.plates;
}

bool fits(const ForemanKit& kit, const ForemanMind& mind) {
    return is_within(mind.shift, kit.shifts.size()) && is_within(mind.job, kit.shifts[mind.shift].jobs.size());
}

} // namespace

std::optional<Fault> find_boss_fault(const Content& content) {
    for (std::size_t index = 0; index < content.bosses.size(); ++index) {
        if (Check fault = check_row(content.bosses[index])) {
            fault->path = "bosses[" + std::to_string(index) + "]." + fault->path;
            return fault;
        }
    }
    return require(!std::ranges::all_of(content.bosses, &BossRow::finale), "bosses",
                   "needs at least one boss that is not a finale");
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
        return mind != nullptr && fits(kit, *mind);
    };
    if (!std::visit(mind_fits, content[fight.boss].kit)) {
        return Fault{"boss.mind", "does not fit this boss's kit"};
    }
    return require(fight.tier >= 0 && fight.cycle >= 0, "boss.tier", "neither it nor the cycle may be negative");
}

} // namespace meatslicer::sim
