#pragma once

#include "meatslicer/app/screens.hpp"
#include "meatslicer/sim/step.hpp"

#include <functional>
#include <span>

// The worlds behind the scenes. The player is immortal in all but the one that shows a death.
namespace meatslicer::app {

/// Just inside a real combat room, with its first wave on the way.
sim::World stage_theme(const sim::Content& content, sim::Theme theme);
sim::World stage_boss(const sim::Content& content, sim::BossRef boss, double hp_fraction);
/// Against a few enemies that stand and take it.
sim::World stage_weapon(const sim::Content& content, sim::WeaponRef weapon);
/// A rifle with only these stats added, fired down the room.
sim::World stage_build(const sim::Content& content, std::span<const sim::Stat> stats);
/// In the mode with the most kinds of room.
sim::World stage_room(const sim::Content& content, sim::RoomType type, sim::ButcherRef butcher = {});
/// The same on a floor, with the first seed that has such a room and that `claim` accepts. `claim` may change the
/// world.
sim::World stage_visit(const sim::Content& content, int floor, sim::RoomType type,
                       const std::function<bool(sim::World&)>& claim);
sim::World stage_victory(const sim::Content& content, sim::ButcherRef butcher = {});
sim::World stage_layout(const sim::Content& content, sim::LayoutRef layout);
/// In a full hall on the last floor of the zone's act.
sim::World stage_zone(const sim::Content& content, sim::ZoneRef zone, sim::RoomType type);
/// Different butchers, each part of the way through a run, as they enter a room.
sim::World stage_party(const sim::Content& content, int players, sim::RoomType type = sim::RoomType::combat,
                       sim::ZoneRef zone = {});
/// Two players in a room of four screens, with cover, barrels and crates.
sim::World stage_great_hall(const sim::Content& content);
/// The enemies of a zone, or those of none, plain and elite, in rows.
sim::World stage_bestiary(const sim::Content& content, sim::ZoneRef zone);
/// An elite with each affix, which fights on whatever it takes.
sim::World stage_affixes(const sim::Content& content);
/// A plain one and an elite, which fight on whatever they take.
sim::World stage_enemy(const sim::Content& content, sim::EnemyRef enemy);
/// Each kind of hazard in a column: early in its warning, late in it, and live.
sim::World stage_warnings(const sim::Content& content);
/// The build of the `maxed` benchmark, against a boss that outlasts it.
sim::World stage_maxed_boss(const sim::Content& content, sim::BossRef boss);
sim::World stage_pickups(const sim::Content& content);
/// The first act's last boss is about to fall, which opens the choice of hatches.
sim::World stage_hatches(const sim::Content& content);
/// The first moment of a run.
sim::World stage_arrival(const sim::Content& content);
/// A run in the state that a menu screen is shown over.
sim::World stage_backdrop(const sim::Content& content, Backdrop backdrop);

} // namespace meatslicer::app
