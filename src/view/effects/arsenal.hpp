#pragma once

#include "arena_frame.hpp"
#include "own_shots.hpp"

namespace meatslicer::view {

/// Draws the player's side of a fight: pools, traps, shots, lobs and circling blades.
class Arsenal {
public:
    explicit Arsenal(const Sprites& sprites) : sprites_(sprites) {}

    /// What lies under the creatures.
    void draw_ground(const ArenaFrame& frame, const WeaponLooks& looks) const;
    /// Returns how many were left after thinning.
    int draw_shots(const ArenaFrame& frame, const WeaponLooks& looks) const { return shots_.draw_air(frame, looks); }
    /// What else flies over the creatures.
    void draw_air(const ArenaFrame& frame) const;

private:
    void draw_pools(const ArenaFrame& frame) const;
    void draw_blades(const ArenaFrame& frame, const sim::Player& player) const;
    void draw_auras(const ArenaFrame& frame, const sim::Player& player) const;

    const Sprites& sprites_;
    OwnShots shots_{sprites_};
    std::vector<Sprite> pools_ = sprites_.frames("fx/acid_pool_");
    Sprite trap_ = sprites_.get("fx/trap_open");
    Sprite knife_ = sprites_.get("fx/knife");
    Sprite cleaver_ = sprites_.get("fx/cleaver");
};

/// Circling blades and familiars.
void add_escort_to(Glare& glare, const sim::World& world, const sim::Content& content);

} // namespace meatslicer::view
