#pragma once

#include "meatslicer/sim/step.hpp"

namespace meatslicer::sim {

struct ScenarioPlayer {
    double x = 480;
    double y = 320;
    std::optional<int> hp;
    WeaponRef weapon;
    bool infinite_ammo = false;
    bool god = false;
    std::vector<OwnedItem> items;
    std::vector<PerkRef> perks;
    ActiveRef active;
    MEATSLICER_FIELDS(x, y, hp, weapon, infinite_ammo, god, items, perks, active)
};

struct ScenarioEnemy {
    /// With none, the first in the table.
    EnemyRef type;
    double x = 600;
    double y = 320;
    bool elite = false;
    std::optional<double> hp;
    bool pinned = false;
    /// With either it is an elite.
    AffixRef affix;
    AffixRef second_affix;
    MEATSLICER_FIELDS(type, x, y, elite, hp, pinned, affix, second_affix)
};

struct ScenarioBoss {
    double hp_fraction = 1;
    /// With none, the floor's.
    BossRef type;
    MEATSLICER_FIELDS(hp_fraction, type)
};

struct ScenarioStep {
    int ticks = 1;
    Vec2 move;
    Vec2 aim{960, 320};
    bool fire = false;
    bool dash = false;
    bool use = false;
    bool swap = false;
    /// The gun to draw, from 1.
    int gun = 0;
    MEATSLICER_FIELDS(ticks, move, aim, fire, dash, use, swap, gun)
};

/// A staged fight in a shut, empty full hall.
struct Scenario {
    std::string seed = "1";
    int floor = 1;
    int dial = 0;
    double pressure = 1;
    ScenarioPlayer player;
    std::vector<ScenarioEnemy> enemies;
    std::optional<ScenarioBoss> boss;
    std::vector<ScenarioStep> input;
    int repeat = 1;
    ModeRef mode;
    ButcherRef butcher;
    /// With none, the floor's, whose rule is then not in force.
    ZoneRef zone;
    MEATSLICER_FIELDS(seed, floor, dial, pressure, player, enemies, boss, input, repeat, mode, butcher, zone)
};

struct ScenarioResult {
    World world;
    /// In the order given, the boss last. The dead are as last seen, with no HP.
    std::vector<Enemy> enemies;
    double damage_dealt = 0;
};

/// The world before the first tick.
World stage(const Content& content, const Scenario& scenario);
ScenarioResult run_scenario(const Content& content, const Scenario& scenario);

} // namespace meatslicer::sim
