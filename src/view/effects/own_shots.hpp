#pragma once

#include "arena_frame.hpp"
#include "meatslicer/view/effects/glare.hpp"
#include "shot_traits.hpp"
#include "weapon_looks.hpp"

namespace meatslicer::view {

/// Draws the players' shots, shards and lobs, in the traits of their builds.
class OwnShots {
public:
    explicit OwnShots(const Sprites& sprites)
        : traits_(sprites), maggot_(sprites.get("fx/maggot")), jelly_(sprites.get("gadget/jelly_0")) {}

    /// Their shadows and their light on the floor.
    void draw_ground(const ArenaFrame& frame, const WeaponLooks& looks) const;
    /// Returns how many shots and shards were left after thinning.
    int draw_air(const ArenaFrame& frame, const WeaponLooks& looks) const;

private:
    struct Shown;

    void draw_shot(const ArenaFrame& frame, const Shown& shown) const;
    void draw_lob(const ArenaFrame& frame, const sim::Lob& lob, const WeaponLook& look) const;

    TraitArt traits_;
    Sprite maggot_;
    Sprite jelly_;
};

/// 1 while the shots fit their budget of area, and otherwise the share of them that would.
double affordable_share_of_shots(const sim::World& world, const WeaponLooks& looks);
void add_shots_to(Glare& glare, const sim::World& world, const WeaponLooks& looks);
/// About how many canvas pixels of the boss's picture they would fill.
double area_of_shots_over(const BossVeil& veil, const sim::World& world, const WeaponLooks& looks);

} // namespace meatslicer::view
