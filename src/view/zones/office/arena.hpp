#pragma once

#include "view/effects/arena_frame.hpp"
#include "view/zones/office/stationery.hpp"

namespace meatslicer::view {

/// The Foreman's room as its shifts change it: the working line, and the clock under the alarms.
class OfficeArena {
public:
    OfficeArena(const Sprites& sprites, const sim::OfficeRule& rule)
        : sprites_(sprites), line_(rule.line), night_(rule.night) {}

    void update(const sim::World& world, const sim::OfficeState& state, const sim::Events& events, Effects& effects,
                Stationery& stationery);
    void draw_floor(const ArenaFrame& frame, const sim::OfficeState& state) const;
    void draw_ground(const ArenaFrame& frame, const sim::OfficeState& state) const;
    void draw_air(const ArenaFrame& frame, const sim::OfficeState& state) const;

private:
    void tear_floor(const Rect& bounds, const sim::OfficeState& state, Effects& effects, Stationery& stationery) const;
    void draw_trench(const ArenaFrame& frame, const sim::OfficeState& state, int index) const;
    void draw_chutes(const ArenaFrame& frame, const sim::OfficeState& state, int index) const;
    void draw_clock(const ArenaFrame& frame, const sim::OfficeState& state) const;
    void draw_lit_hour(const ArenaFrame& frame, const sim::ClockState& clock, int hour) const;
    void draw_alarms(const ArenaFrame& frame, const sim::OfficeState& state) const;

    const Sprites& sprites_;
    sim::LineShift line_;
    sim::NightShift night_;
    Sprite verge_ = sprites_.get("office/verge");
    Sprite chute_ = sprites_.get("office/chute");
    Sprite beacon_ = sprites_.get("office/beacon");
    Sprite dial_ = sprites_.get("office/dial");
    Sprite cog_ = sprites_.get("office/cog");
    Sprite card_ = sprites_.get("office/time_card");
    Sprite clocked_in_ = sprites_.get("office/clocked_in");
    Sprite splinter_ = sprites_.get("room/front_office/breakable/wood/bit_0");
    std::vector<Sprite> hours_ = sprites_.frames("office/hour_");
    /// For how long the works have run. They stand still while he is off the clock, and once he is dead.
    double running_time_ = 0;
    /// From 0 to 1: how far the lights have come back up after the fight.
    double dawn_ = 0;
};

} // namespace meatslicer::view
