#pragma once

#include "zone_show.hpp"

#include <memory>

namespace meatslicer::view {

// One for each rule, in a file of its own. The rule is only for the call.
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::StampedeRule& rule);
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::OfficeRule& rule);
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::GutRule& rule);
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::RailRule& rule);
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::GreaseRule& rule);
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::TempoRule& rule);
std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::IceRule& rule);

/// The stampedes themselves, which may run in any room.
std::unique_ptr<ZoneShow> make_stampede_show(const Sprites& sprites);
/// The same for presses and steam, and for what enemies leave on the floor.
std::unique_ptr<ZoneShow> make_machine_show(const Sprites& sprites);
std::unique_ptr<ZoneShow> make_leavings_show(const Sprites& sprites);
/// And for grease and its fire.
std::unique_ptr<ZoneShow> make_grease_show(const Sprites& sprites);
/// Frozen enemies, ice that melts and a boss's breath, which may also be met anywhere.
std::unique_ptr<ZoneShow> make_freezing_show(const Sprites& sprites);

/// The shows of the present room, as one.
class ZoneShows {
public:
    explicit ZoneShows(const Sprites& sprites) : sprites_(sprites) {}

    void enter_room(const sim::World& world, const sim::Content& content);
    void update(const sim::World& world, const sim::Content& content, const sim::Events& events, Effects& effects);
    /// One of the drawing functions of each.
    void draw(void (ZoneShow::*layer)(const ArenaFrame&) const, const ArenaFrame& frame) const;
    void list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const;
    void draw_standing(const ArenaFrame& frame, Standing thing) const;

private:
    const Sprites& sprites_;
    std::vector<std::unique_ptr<ZoneShow>> shows_;
};

} // namespace meatslicer::view
