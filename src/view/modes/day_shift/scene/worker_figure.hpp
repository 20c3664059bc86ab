#pragma once

#include "swing.hpp"
#include "view/actors/butcher.hpp"
#include "view/world/things/things.hpp"

namespace meatslicer::view::day_shift {

/// The butcher on a site: his puppet, posed with a tool, under a load, on a chair or at a station.
class WorkerFigure {
public:
    /// From the floor under him to the underside of what he carries.
    static constexpr double carrying_height = 46;

    /// Keeps the references.
    WorkerFigure(const Sprites& sprites, const Things& things);

    void update(const sim::World& world, const sim::Content& content, const sim::Events& events);

    void draw_shadow(const ArenaFrame& frame);
    Standing standing(const ArenaFrame& frame) const;
    /// With the chair that he rides, and what he carries.
    void draw(const ArenaFrame& frame);
    /// Fades him as one picture, so that none of his parts shows through another.
    void draw_through(const ArenaFrame& frame, double opacity);
    void draw_smear(const ArenaFrame& frame) const;

private:
    static constexpr double long_ago = 60;
    static constexpr Vec2 ghost_size{208, 208};

    ActorFrame actor_frame(const WorldFrame& frame) { return {frame, art_}; }
    void follow_swing(const sim::World& world, const sim::Content& content, const sim::Events& events);
    SwingPath path(const sim::Content& content) const;
    double progress(const ArenaFrame& frame) const;
    ButcherPose pose(const ArenaFrame& frame, const ActorFrame& actors) const;
    void wield(const ArenaFrame& frame, ButcherPose& pose) const;
    void carry(const ArenaFrame& frame, ButcherPose& pose) const;
    void draw_chair(const ArenaFrame& frame, const sim::Body& chair) const;
    void draw_load(const ArenaFrame& frame, const ButcherPose& pose) const;

    const Things& things_;
    ActorArt art_;
    ButcherFigure figure_;
    core::EnumMap<sim::day_shift::Tool, Sprite> tools_;
    Sprite drawer_;
    platform::Layer ghost_{platform::Layer::Kind::see_through, ghost_size};

    sim::day_shift::Tool tool_ = sim::day_shift::Tool::bat;
    /// Of the swing in hand, or of the last.
    int swing_ = -1;
    bool is_swinging_ = false;
    bool has_landed_ = false;
    bool rebounds_ = false;
    double previous_progress_ = 0;
    double progress_ = 0;
    Stance start_;
    Stance previous_stance_;
    Stance stance_;
    double since_swing_ = long_ago;
    double since_drawn_ = long_ago;
    double since_lifted_ = long_ago;
    double since_thrown_ = long_ago;
    double since_shove_ = long_ago;
    double since_work_ = long_ago;
    /// Eased, so that he pales slowly as a meltdown ends.
    double flush_ = 0;
};

} // namespace meatslicer::view::day_shift
