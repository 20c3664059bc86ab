#include "sim/arsenal/trial.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>

// Generated from the tables, so a new row is held to the same standard. tests/sim/quirks/ does as much for the
// extra rows.
namespace meatslicer::test::arsenal {
namespace {

FightSetup build_of(const sim::ItemRow& row, int tier) {
    FightSetup build{.items = {{row.id, tier}}};
    if (row.needs) {
        build.items.push_back({"orbital_knives"});
    }
    return build;
}

bool is_offensive(const sim::Effect& effect) {
    constexpr std::array others{
        Stat::move_speed,       Stat::ammo_efficiency, Stat::ammo_found,    Stat::magnet,
        Stat::magnet_pull,      Stat::xp_gain,         Stat::luck,          Stat::rerolls_per_level,
        Stat::lifesteal_chance, Stat::bonus_xp_chance, Stat::armor,         Stat::hurt_immunity,
        Stat::room_blocks,      Stat::max_shield,      Stat::overshield,    Stat::revives,
        Stat::heart_bonus,      Stat::room_heal,       Stat::pressure_gain, Stat::score_gain};
    return std::ranges::find(others, effect.stat) == others.end();
}

/// Tables in which an item cannot change a fight by the back door: by its power, or by shifting the dice.
const sim::Content& level_tables() {
    static const sim::Content tables = [] {
        sim::Content content = stock();
        content.rules.scaling.power_per_tier = {};
        for (sim::WeaponRow& weapon : content.weapons) {
            weapon.pool.hit_chance = weapon.pool.expiry_chance = 0;
        }
        return content;
    }();
    return tables;
}

enum class Ground { crowd, cull, mauling, corner, rebound, approach, last_rounds, pinned_crowd };
constexpr std::array grounds{Ground::crowd,   Ground::cull,     Ground::mauling,    Ground::corner,
                             Ground::rebound, Ground::approach, Ground::last_rounds};

FightSetup set_out(FightSetup setup, Ground ground) {
    setup.god = ground != Ground::mauling;
    setup.infinite_ammo = ground != Ground::last_rounds;
    if (ground == Ground::approach) {
        setup.at = {70, 320};
        setup.enemies = {{.type = "mini", .at = {890, 330}, .hp = 1e6}};
    } else if (ground == Ground::rebound) {
        setup.at = {850, 320};
        setup.enemies = {walker(310)};
    } else if (ground == Ground::corner) {
        setup.at = {810, 320};
        setup.enemies = {walker(240), walker(395, 45), walker(395, -45), walker(330, 70), walker(330, -70)};
    } else {
        for (int place = 0; place < 12; ++place) {
            const int column = place / 3;
            Foe foe = walker(70 + 33 * column, -23 + 33 * (place % 3));
            foe.hp = ground == Ground::cull && place % 2 == 1 ? 3 : 1e6;
            setup.enemies.push_back(foe);
        }
        setup.enemies.insert(setup.enemies.end(), {walker(-90), walker(0, 30), walker(20, -90)});
    }
    for (Foe& foe : setup.enemies) {
        foe.pinned = ground == Ground::pinned_crowd;
    }
    return setup;
}

/// The enemies' health and places, summed, on one tick.
using Moment = std::array<double, 3>;

/// Fights on until `goes_on` says no.
void play(const FightSetup& build, Ground ground, const std::function<bool(const Moment&)>& goes_on) {
    Trial trial(set_out(build, ground), level_tables());
    trial.aim_at(100);
    if (ground == Ground::cull) {
        trial.stat(Stat::crit_chance) = 1;
        for (sim::Enemy& enemy : trial.world.enemies) {
            enemy.max_hp *= 4;
        }
    } else if (ground == Ground::crowd) {
        trial.stat(Stat::crit_chance) = Fight(build).world.players[0].stat(Stat::crit_chance) - 0.05;
    }
    trial.player().hp = ground == Ground::mauling ? 2 : trial.player().hp;
    trial.player().arms.ammo = 2;
    for (int tick = 0; tick < (ground == Ground::approach ? 1200 : 300); ++tick) {
        trial.world.combat = core::Random::derive(build.seed, "tick", {tick});
        trial.input.fire = tick % 44 < 40;
        trial.step();
        trial.world.setup.god = trial.world.setup.god || trial.player().hp == 1;
        Moment moment{};
        for (const sim::Enemy& enemy : trial.world.enemies) {
            moment = {moment[0] + enemy.hp, moment[1] + enemy.position.x, moment[2] + enemy.position.y};
        }
        if (!goes_on(moment)) {
            return;
        }
    }
}

/// Compares fights with one weapon, with an item and without it.
class Comparison {
public:
    explicit Comparison(std::string_view weapon) : weapon_(weapon) {}

    bool differs(const sim::ItemRow& row, Ground ground, int seed) {
        std::vector<Moment>& without = known_[{ground, seed, row.needs.has_value()}];
        if (without.empty()) {
            play(armed(row, 0, seed), ground, [&](const Moment& moment) {
                without.push_back(moment);
                return true;
            });
        }
        bool same = true;
        std::size_t tick = 0;
        play(armed(row, 1, seed), ground, [&](const Moment& moment) { return same = moment == without[tick++]; });
        return !same;
    }

    /// A slow weapon may need a few tries to show a small chance.
    bool ever_differs(const sim::ItemRow& row) {
        for (int seed = 1; seed <= 6; ++seed) {
            if (std::ranges::any_of(grounds, [&](Ground ground) { return differs(row, ground, seed); })) {
                return true;
            }
        }
        return false;
    }

private:
    FightSetup armed(const sim::ItemRow& row, int tier, int seed) const {
        FightSetup build = build_of(row, tier);
        build.weapon = weapon_;
        build.seed = seed;
        return build;
    }

    std::string_view weapon_;
    std::map<std::tuple<Ground, int, bool>, std::vector<Moment>> known_;
};

} // namespace

TEST_CASE("Every effect of every tier of every item changes a fight, the way its description says", "[items]") {
    for (const sim::ItemRow& row : stock().items) {
        if (row.extra) {
            continue;
        }
        INFO(row.id);
        CHECK((!row.effects.empty() || row.grant.max_hp != 0));
        for (const sim::Effect& effect : row.effects) {
            INFO(core::name_of(effect.stat));
            const double way = effect.add > 0 || effect.multiply > 1 ? 1 : -1;
            double before = gauge(effect.stat, build_of(row, 0));
            for (int tier = 1; tier <= row.cap; ++tier) {
                const double now = gauge(effect.stat, build_of(row, tier));
                CAPTURE(tier, before, now);
                CHECK((now - before) * way > 0.02);
                before = now;
            }
        }
        for (int tier = 1; tier <= row.cap && row.grant.max_hp != 0; ++tier) {
            CHECK(hits_to_fall(build_of(row, tier)) - hits_to_fall(build_of(row, tier - 1)) == row.grant.max_hp);
        }
    }
}

TEST_CASE("The first tier of every offensive item changes a fight with every weapon", "[items][weapons][long]") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        Comparison comparison(weapon.id);
        for (const sim::ItemRow& row : stock().items) {
            if (!row.extra && std::ranges::any_of(row.effects, is_offensive)) {
                INFO(row.id << " with " << weapon.id);
                CHECK(comparison.ever_differs(row));
            }
        }
    }
}

TEST_CASE("The comparison sees no change from an item that only adds power or throws dice", "[items][weapons]") {
    for (const sim::WeaponRow& weapon : stock().weapons) {
        INFO(weapon.id);
        Comparison comparison(weapon.id);
        CHECK_FALSE(comparison.differs(stock()[ref<sim::ItemRow>("chill_gland")], Ground::pinned_crowd, 1));
        for (const Ground ground : grounds) {
            CHECK_FALSE(comparison.differs(stock()[ref<sim::ItemRow>("reroll_rib")], ground, 1));
        }
    }
}

} // namespace meatslicer::test::arsenal
