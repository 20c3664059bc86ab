#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

#include <algorithm>
#include <array>

// Questions about quirks, shared by the rules, the bot, the words and the view.
namespace meatslicer::sim {

/// A quirk's figures at one level, held within what the rules can bear.
struct QuirkFigures {
    double damage = 0;
    double radius = 0;
    int count = 0;
    double share = 0;
    double time = 0;
    double rest = 0;
    double speed = 0;
};

QuirkFigures figures_of(const Content& content, Quirk quirk, double level);

inline bool knows(const Player& player, Quirk quirk) {
    return player.stat(stat_for(quirk)) > 0;
}

inline QuirkFigures figures_of(const Content& content, const Player& player, Quirk quirk) {
    return figures_of(content, quirk, player.stat(stat_for(quirk)));
}

/// Multiplies the `damage` of each of a player's quirks: the floor, and their firepower. `damage` is their multiplier.
double quirk_power(const World& world, const Content& content, const Player& player, double damage);
/// Without any passing bonus.
inline double quirk_power(const World& world, const Content& content, const Player& player) {
    return quirk_power(world, content, player, player.stat(Stat::damage));
}

/// Each keeps as many gadgets at its player's side as its `count`, from room to room.
inline constexpr std::array familiars{Quirk::stray,    Quirk::blowfly,      Quirk::larder_rat, Quirk::carrion_crow,
                                      Quirk::squealer, Quirk::spare_head,   Quirk::pet_leech,  Quirk::apprentice,
                                      Quirk::the_host, Quirk::black_pudding};

inline bool is_familiar(Quirk quirk) {
    return std::ranges::find(familiars, quirk) != familiars.end();
}

/// Each works on shots, so with any of them an attack that has none throws one.
inline constexpr std::array flight_quirks{Quirk::wishbone, Quirk::bent_rib, Quirk::aspic, Quirk::dumpling};

/// The oldest, or null.
const Gadget* find_gadget(const World& world, const Player& player, Quirk quirk);
/// Whether it has built up for its whole `time`: a honed edge, a charge, a firm footing.
bool is_built_up(const Content& content, const Player& player, Quirk quirk);
/// Whether a point is within `reach` of a pillar, a block or a body.
bool is_by_cover(const Room& room, Vec2 point, double reach);

/// Whether the player's Night Shift would bite it, if they came near.
bool is_ripe(const Content& content, const Player& player, const Enemy& enemy);
/// Whether it is winding up to an attack, which is when a Drover's Crook can catch it.
bool is_about_to_attack(const World& world, const Enemy& enemy);

} // namespace meatslicer::sim
