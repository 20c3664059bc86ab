#pragma once

#include "frame.hpp"
#include "weapon_looks.hpp"

namespace meatslicer::view {

/// Draws the player's side of a fight: pools, traps, shots, lobs and circling blades.
class Arsenal {
public:
    explicit Arsenal(const Sprites& sprites) : sprites_(sprites) {}

    /// What lies under the creatures.
    void draw_ground(const Frame& frame, const WeaponLooks& looks) const;
    /// What flies over them. Returns how many shots were left after thinning.
    int draw_air(const Frame& frame, const WeaponLooks& looks) const;

private:
    void draw_pools(const Frame& frame) const;
    void draw_shot(const Frame& frame, const sim::Shot& shot, const WeaponLook& look, bool roomy) const;
    void draw_blades(const Frame& frame) const;
    void draw_auras(const Frame& frame) const;

    const Sprites& sprites_;
    std::vector<Sprite> pools_ = sprites_.frames("fx/acid_pool_");
    Sprite trap_ = sprites_.get("fx/trap_open");
    Sprite maggot_ = sprites_.get("fx/maggot");
    Sprite knife_ = sprites_.get("fx/knife");
    Sprite cleaver_ = sprites_.get("fx/cleaver");
};

} // namespace meatslicer::view
