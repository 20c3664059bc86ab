#pragma once

#include "meatslicer/sim/queries.hpp"

// What the view, the screens and the bot ask about a job.
namespace meatslicer::sim::day_shift {

inline DayShiftState& state_of(World& world) {
    return std::get<DayShiftState>(world.mode);
}
inline const DayShiftState& state_of(const World& world) {
    return std::get<DayShiftState>(world.mode);
}
inline Job job_of(const World& world, const Content& content) {
    return mode_of(world, content).job;
}
inline const SiteRow& site_of(const World& world, const Content& content) {
    return content[world.setup.site];
}

/// What one blow of the tool deals.
double blow_of(const Content& content, Tool tool, Material material);
/// The one that harms it most in a second.
Tool best_tool(const Content& content, Material material);
double throwing_speed(const Content& content);

/// The bodies that a blow would meet if it landed now, as places in the room's list: first those that it would harm,
/// and of those the nearest to the aim.
using Targets = core::FixedList<int, 16>;
Targets targets_of(const World& world, const Content& content, Tool tool, Vec2 aim_point);

/// What the one key would do now.
struct Offer {
    enum class Kind { none, work, get_up, mount, dismount, lift, put_down, pull_drawer, return_drawer, shred };
    Kind kind = Kind::none;
    /// A place in the site's stations or cabinets, or in the room's bodies.
    int index = 0;
    /// The floor that it covers.
    Rect area;
};
Offer offer_at_hand(const World& world, const Content& content);

/// Whether a clear-out must break it: anything but the vacuum and what swings.
bool is_to_be_broken(const World& world, const Body& body);

/// In beats a minute.
double heartbeat(const World& world, const Content& content);

int total_of(const Bill& bill, const Content& content);

struct Payslip {
    int wages = 0;
    int damages = 0;

    /// Below zero he owes it, and is fired. The score stops at zero.
    int net() const { return wages - damages; }
};
Payslip payslip(const World& world, const Content& content);

/// The worth of what has been broken, less what the vacuum ate and the price of killing it.
int value_broken(const World& world, const Content& content);

struct Letters {
    char first = 'A';
    char last = 'Z';
};
Letters letters_of(const Cabinet& cabinet);
const std::string& client_of(const World& world, const Content& content);
/// The place in the site's list of the cabinet that holds the present client.
int cabinet_of_client(const World& world, const Content& content);

} // namespace meatslicer::sim::day_shift
