#pragma once

#include "meatslicer/platform/painter.hpp"
#include "meatslicer/view/world/standing.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::sim {
struct AffixRow;
struct BossRow;
struct ButcherRow;
struct Content;
struct EnemyRow;
class Events;
struct World;
} // namespace meatslicer::sim

namespace meatslicer::view {

class Fonts;

/// Animates and draws the butchers and every enemy but the bosses.
class Actors {
public:
    explicit Actors(const platform::Sprites& sprites);
    ~Actors();

    /// Forgets all motion. For a new run, a loaded one or a seek.
    void reset();
    /// Once after each step. The butcher's death plays on for as long as this is still called.
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);

    // In drawing order. `fraction` is how far the frame lies between the last tick but one and the last.

    /// What lies on the floor: shadows, auras and the rings under elites.
    void draw_shadows(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                      double fraction) const;
    /// Enemies in the moment of their death and the bodies that ghosts leave, which lie under everything that stands.
    void draw_dying(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                    double fraction) const;
    void list_standing(const sim::World& world, const sim::Content& content, double fraction,
                       std::vector<Standing>& things) const;
    /// A `rim` from 0 to 1 sets it off from what it stands before: white for a butcher, and black for an enemy.
    void draw(platform::Painter& painter, const sim::World& world, const sim::Content& content, double fraction,
              const Standing& thing, double rim = 0) const;
    void draw_ghosts(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                     double fraction) const;
    /// Health pips and elite bars, which belong above the effects.
    void draw_health(platform::Painter& painter, const sim::World& world, const sim::Content& content,
                     double fraction) const;
    /// The names of elites' affixes. Returns the boxes that they and the elites' bars fill.
    std::vector<core::Rect> draw_names(platform::Painter& painter, const Fonts& fonts, const sim::World& world,
                                       const sim::Content& content, double fraction) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// How a creature is shown outside the arena.
struct Showcase {
    double scale = 1;
    /// Any clock: it walks on the spot.
    double seconds = 0;
};

/// As it looks in play.
void draw_enemy_showcase(platform::Painter& painter, const sim::EnemyRow& row, core::Vec2 at, const Showcase& showcase,
                         bool elite = false);

/// The name of the sprite. A mod's row borrows the portrait of the figure that it borrows in play.
std::string portrait_of(const sim::BossRow& boss);
std::string portrait_of(const platform::Sprites& sprites, const sim::ButcherRow& butcher);
std::string corpse_of(const sim::BossRow& boss);
/// A mod's butcher has no such sprite.
std::string ending_scene_of(const sim::ButcherRow& butcher);
/// The name of the sprite that stands for its kind.
std::string emblem_of(const sim::AffixRow& affix);

} // namespace meatslicer::view
