#pragma once

#include <string_view>

// The `deed` of each `rule_acted` event on a site, which also names its sound. Each has a `position`. Things that dent
// and break report `body_hit` and `body_broke`, as anywhere else.
namespace meatslicer::sim::day_shift::deeds {

// These three have a `direction`, and the `Tool` as their `amount`.
inline constexpr std::string_view tool_drawn = "tool_drawn";
inline constexpr std::string_view swung = "tool_swung";
/// `radius` is how many things it harmed.
inline constexpr std::string_view landed = "tool_landed";
/// With the `thing`, `material` and `subject` that turned it, and as `amount` the `Tool` that would do best.
inline constexpr std::string_view futile = "tool_futile";

// With the `thing`, but for a drawer.
inline constexpr std::string_view lifted = "thing_lifted";
inline constexpr std::string_view put_down = "thing_put_down";
inline constexpr std::string_view thrown = "thing_thrown";
/// There is no space to put it down or to get off, or no work at the station.
inline constexpr std::string_view refused = "office_refused";

inline constexpr std::string_view mounted = "chair_mounted";
inline constexpr std::string_view chair_shoved = "chair_shoved";
inline constexpr std::string_view dismounted = "chair_left";

inline constexpr std::string_view vacuum_woke = "vacuum_woke";
/// `amount` is what the debris was worth, and `subject` its id.
inline constexpr std::string_view vacuum_ate = "vacuum_ate";
inline constexpr std::string_view vacuum_fled = "vacuum_fled";
inline constexpr std::string_view vacuum_died = "vacuum_died";

/// `amount` is the count that it reached.
inline constexpr std::string_view combo_ended = "combo_ended";

inline constexpr std::string_view sat_down = "station_taken";
inline constexpr std::string_view got_up = "station_left";
/// `amount` is the wage.
inline constexpr std::string_view work_done = "work_done";
inline constexpr std::string_view work_botched = "work_botched";
inline constexpr std::string_view work_delivered = "work_delivered";
inline constexpr std::string_view cursor_moved = "station_cursor";
inline constexpr std::string_view digit_keyed = "sheet_key";
inline constexpr std::string_view copy_made = "copier_pass";
inline constexpr std::string_view copier_jammed = "copier_jam";
inline constexpr std::string_view tray_pulled = "copier_tray";
inline constexpr std::string_view wrong_tray = "copier_wrong";
inline constexpr std::string_view staple_lifted = "staple_lift";
inline constexpr std::string_view staple_pulled = "staple_pull";
inline constexpr std::string_view sheet_torn = "staple_tear";
inline constexpr std::string_view blade_fell = "guillotine_cut";
inline constexpr std::string_view bag_rubbed = "bag_rub";
inline constexpr std::string_view bag_turned = "bag_turn";
inline constexpr std::string_view disc_slid = "disc_slide";

/// `amount` is the `NuisanceKind`.
inline constexpr std::string_view nuisance_began = "nuisance_began";
inline constexpr std::string_view snapped = "meltdown_began";
/// `amount` is the deduction.
inline constexpr std::string_view calmed = "meltdown_ended";

inline constexpr std::string_view client_named = "audit_brief";
inline constexpr std::string_view drawer_pulled = "drawer_pulled";
inline constexpr std::string_view drawer_returned = "drawer_returned";
inline constexpr std::string_view drawer_tipped = "drawer_tipped";
inline constexpr std::string_view shredder_fed = "shredder_fed";
inline constexpr std::string_view client_done = "audit_done";

/// The job is over. `amount` is 1 for a pass.
inline constexpr std::string_view whistle = "shift_whistle";

} // namespace meatslicer::sim::day_shift::deeds
