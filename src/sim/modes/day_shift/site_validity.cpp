#include "sim/modes/day_shift/site_validity.hpp"

#include "meatslicer/sim/things.hpp"
#include "sim/bodies/contact.hpp"
#include "sim/modes/day_shift/site_plan.hpp"
#include "sim/modes/day_shift/space.hpp"

namespace meatslicer::sim::day_shift {
namespace {

constexpr int most_entries = 400;
constexpr int longest_row = 64;
/// It leaves space among the bodies for the audit's folders.
constexpr int most_things = 1200;
constexpr int fruit_in_tallest_pyramid = 55;
constexpr double thinnest_wall = 16;
/// The butcher's own. A mod that changes his does not spoil our sites.
constexpr double walker_radius = 20;
/// He pushes aside what weighs less.
constexpr double pushable = 20;
/// From where he can stand: to the edge of a station, and to anywhere that a thing might come to rest.
constexpr double arms_reach = 44;
constexpr double tools_reach = 72;
constexpr std::string_view missing = "must be set";

std::string place_of(Vec2 point) {
    return "(" + std::to_string(std::llround(point.x)) + ", " + std::to_string(std::llround(point.y)) + ")";
}

std::string describe(const Content& content, const Piece& piece) {
    const std::string name = piece.thing ? content[piece.thing].id : std::string(piece.name);
    return "the " + name + " at " + place_of(piece.outline.area.centre());
}

std::string path_of(const Piece& piece) {
    return std::string(piece.key) + (piece.index < 0 ? "" : "[" + std::to_string(piece.index) + "]");
}

void check_paint(Checker& check, const Paint& paint, std::string_view path) {
    constexpr double brightest = 255;
    for (const double part : {paint.red, paint.green, paint.blue}) {
        check.between(part, 0, brightest, path);
    }
}

void check_decor(Checker& check, const SiteRow& site) {
    check_paint(check, site.palette.floor, "palette.floor");
    check_paint(check, site.palette.wall, "palette.wall");
    check_paint(check, site.palette.trim, "palette.trim");
    check_paint(check, site.palette.ambient, "palette.ambient");
    check.at_most(site.floors, most_count, "floors");
    check.each("floors", site.floors, [&](const FloorPatch& patch) {
        check.require(site.bounds.encloses(patch.area) && patch.area.shorter_side() > 0, "area",
                      "must lie inside the site");
        check_paint(check, patch.paint, "paint");
    });
    check.at_most(site.lights, most_count, "lights");
    check.each("lights", site.lights, [&](const SiteLight& light) {
        check.require(site.bounds.inset(-wall_depth).contains(light.at), "at", "must lie inside the site");
        check.between(light.radius, 1, core::canvas_size.x, "radius");
        check_paint(check, light.paint, "paint");
    });
    check.at_most(site.fittings, most_entries, "fittings");
    check.each("fittings", site.fittings, [&](const Fitting& fitting) {
        check.require(fitting.area.shorter_side() >= (fitting.solid ? thinnest_wall : 1), "area",
                      "must be 16 across, or 1 for what is not solid");
    });
}

void check_wall(Checker& check, const SiteRow& site, const SiteWall& wall) {
    const Rect& area = wall.area;
    const bool is_across = area.width() >= area.height();
    check.require(site.bounds.encloses(area) && area.shorter_side() >= thinnest_wall, "area",
                  "must lie inside the site and be 16 across");
    check.at_most(wall.doors, longest_row, "doors");
    for (const double& door : wall.doors) {
        check.between(door, (is_across ? area.left : area.top) + door_width / 2,
                      (is_across ? area.right : area.bottom) - door_width / 2, "doors");
        check.require(
            std::none_of(wall.doors.data(), &door, [&](double other) { return std::abs(other - door) < door_width; }),
            "doors", "must be 88 apart");
    }
}

void check_load(Checker& check, const Content& content, ThingRef holder, std::span<const ThingRef> load,
                std::string_view path) {
    check.at_most(load, longest_row, path);
    check.require(load.empty() || content[holder].top > 0, path, "needs a thing with a \"top\" to stand on");
    for (const ThingRef thing : load) {
        check.require(thing && content[thing].mass > 0 && !content[thing].swings, path,
                      "must be loose things: none that is fixed or swings");
    }
}

/// Returns the most that there could be.
double check_things(Checker& check, const Content& content, const SiteRow& site) {
    double most = 0;
    check.at_most(site.clusters, most_count, "clusters");
    check.each("clusters", site.clusters, [&](const DeskCluster& cluster) {
        check.between(cluster.desks, 1, longest_row, "desks");
        check.require(static_cast<bool>(cluster.desk), "desk", missing);
        if (cluster.desk) {
            check_load(check, content, cluster.desk, cluster.holds, "holds");
        }
        most += cluster.desks * (5 + 2 * static_cast<double>(cluster.holds.size()));
    });
    check.at_most(site.things, most_entries, "things");
    check.each("things", site.things, [&](const Placement& placement) {
        check.between(placement.columns, 1, longest_row, "columns");
        check.between(placement.rows, 1, longest_row, "rows");
        check.require(static_cast<bool>(placement.thing), "thing", missing);
        if (placement.thing) {
            check_load(check, content, placement.thing, placement.holds, "holds");
            check_load(check, content, placement.thing, {&placement.pyramid, placement.pyramid ? 1U : 0U}, "pyramid");
        }
        check.require(!placement.pyramid || (content[placement.pyramid].round && placement.holds.empty()), "pyramid",
                      "must be of something round, with nothing else on its holder");
        const double each = placement.pyramid ? fruit_in_tallest_pyramid : static_cast<double>(placement.holds.size());
        most += 1.0 * placement.columns * placement.rows * (1 + each);
    });
    check.at_most(site.walls, most_count, "walls");
    check.each("walls", site.walls, [&](const SiteWall& wall) {
        check_wall(check, site, wall);
        most += check.fault() ? 0 : static_cast<double>(parts_of(wall, content).panes.size());
    });
    return most;
}

void check_overlaps(Checker& check, const Content& content, const SiteRow& site) {
    std::vector<Piece> pieces = pieces_of(content, site);
    if (std::ranges::count(pieces, ThingRef{}, &Piece::thing) > most_props) {
        check.require(false, "walls", "come to more than 400 solid parts, with the fittings");
    }
    pieces.push_back(
        {.outline = {Rect::around(site.start, {walker_radius, walker_radius}), true}, .name = "start", .key = "start"});
    if (const ThingRef vacuum = content.rules.day_shift.vacuum.thing; site.dock) {
        pieces.push_back({.outline = body_of(content, vacuum, *site.dock).outline(), .thing = vacuum, .key = "dock"});
    }
    for (auto piece = pieces.begin(); piece != pieces.end() && !check.fault(); ++piece) {
        const auto clashes = [&](const Piece& other) {
            return other.outline.area.overlaps(piece->outline.area) && overlap_of(other.outline, piece->outline) &&
                   (piece->name != "wall" || other.name != "wall");
        };
        if (!site.bounds.encloses(piece->outline.area)) {
            check.require(false, path_of(*piece), describe(content, *piece) + " is not wholly inside the site");
        } else if (const auto other = std::find_if(pieces.begin(), piece, clashes); other != piece) {
            check.require(false, path_of(*piece),
                          describe(content, *piece) + " overlaps " + describe(content, *other) + ", from " +
                              path_of(*other));
        }
    }
}

/// Whether he can stand within `reach` of an area, with no wall between.
bool can_reach(const Room& room, const PathField& ways, const Rect& area, double reach) {
    constexpr int directions = 16;
    // From a place on a way, he may be a cell and a half from where he can really stand.
    constexpr double grid_slack = 24;
    for (int turn = 0; turn < directions; ++turn) {
        const Vec2 way = heading(core::tau * turn / directions);
        const Vec2 edge = area.clamp(area.centre() + way * (area.width() + area.height()));
        for (const double away : {reach - grid_slack, (reach - grid_slack) / 2}) {
            const Vec2 spot = edge + way * away;
            if (room.bounds.contains(spot) && ways.has_way_from(spot) && !is_behind_wall(room, spot, edge)) {
                return true;
            }
        }
    }
    return false;
}

void check_nooks(Checker& check, const Room& bare, Vec2 start) {
    constexpr double stride = 16;
    constexpr double smallest_thing = 4;
    const PathField ways(bare, start, walker_radius);
    const int rows = static_cast<int>(bare.bounds.height() / stride);
    const int columns = static_cast<int>(bare.bounds.width() / stride);
    for (int row = 0; row < rows && !check.fault(); ++row) {
        for (int column = 0; column < columns && !check.fault(); ++column) {
            const Vec2 spot = Vec2{bare.bounds.left, bare.bounds.top} + Vec2{column + 0.5, row + 0.5} * stride;
            const auto covers = [&](const Prop& prop) { return prop.area.inset(-smallest_thing).contains(spot); };
            if (!ways.has_way_from(spot) && std::ranges::none_of(bare.props, covers) &&
                !can_reach(bare, ways, Rect::around(spot, {}), tools_reach)) {
                check.require(false, "walls", "leave the floor at " + place_of(spot) + " out of reach");
            }
        }
    }
}

} // namespace

void check_site(Checker& check, const Content& content, const SiteRow& site) {
    check.room_bounds(site.bounds, "bounds");
    check_decor(check, site);
    const double things = check_things(check, content, site);
    check.require(things <= most_things, "things", "could come to more than 1200, with all that may stand on them");
    check.require(things > 0, "things", "needs something to break");
    check.require(!site.stations.empty() && std::ssize(site.stations) <= longest_row, "stations", "needs from 1 to 64");
    check.require(std::ssize(site.cabinets) == cabinet_count, "cabinets", "needs five");
    if (!check.fault()) {
        check_overlaps(check, content, site);
    }
}

void check_ways(Checker& check, const Content& content, const SiteRow& site) {
    Room room = build_site(content, site, 0);
    const PathField ways(room, site.start, walker_radius, {}, pushable);
    for (const Piece& piece : pieces_of(content, site)) {
        const bool is_worked = !piece.thing && piece.key != "walls" && piece.key != "fittings";
        if (is_worked && !can_reach(room, ways, piece.outline.area, arms_reach)) {
            check.require(false, path_of(piece),
                          describe(content, piece) + " cannot be reached without breaking something");
        }
    }
    room.bodies = {};
    check_nooks(check, room, site.start);
}

} // namespace meatslicer::sim::day_shift
