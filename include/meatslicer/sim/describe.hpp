#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

// Words for the player, with every figure taken from the tables. All of it is UTF-8.
namespace meatslicer::sim {

/// One phrase an effect, such as "+25% damage". A row's `text` is its flavour, to show beside them.
std::vector<std::string> describe(const Content& content, const std::vector<Effect>& effects, const Grant& grant);
std::vector<std::string> describe(const Content& content, ItemRef item);
std::vector<std::string> describe(const Content& content, const ModeRow& mode, PerkOffer offer);
std::vector<std::string> describe(const Content& content, WeaponRef weapon);
std::string describe(const Content& content, ActiveRef active);

/// "×1.25", "15%", "3" or "0.9 s".
std::string stat_value(const Content& content, Stat stat, double value);

struct Change {
    std::string name;
    std::string before;
    std::string after;
    bool better = true;
};

/// What taking it now would change.
std::vector<Change> preview(const World& world, const Content& content, ItemRef item);
std::vector<Change> preview(const World& world, const Content& content, PerkOffer offer);
/// Against the special that it would replace, or the sidearm.
std::vector<Change> preview(const World& world, const Content& content, WeaponRef weapon);

/// "an elite Spitter's shot".
std::string describe(const Content& content, const Attacker& attacker);
/// The id of the enemy or boss, or the machine's name.
std::string attacker_id(const Content& content, const Attacker& attacker);

} // namespace meatslicer::sim
