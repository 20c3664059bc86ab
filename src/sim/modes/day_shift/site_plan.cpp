#include "sim/modes/day_shift/site_plan.hpp"

#include "meatslicer/sim/things.hpp"

namespace meatslicer::sim::day_shift {
namespace {

/// Between a cluster's desk and its chair.
constexpr double knee_room = 6;

/// A wall seen along its length.
struct Run {
    explicit Run(const Rect& whole) : area(whole), is_across(whole.width() >= whole.height()) {}

    double start() const { return is_across ? area.left : area.top; }
    double end() const { return is_across ? area.right : area.bottom; }
    Rect part(double from, double to) const {
        return is_across ? Rect{from, area.top, to, area.bottom} : Rect{area.left, from, area.right, to};
    }

    Rect area;
    bool is_across;
};

class Planner {
public:
    explicit Planner(const Content& content) : content_(content) {}

    /// Calls `place` for each entry of one of the row's lists.
    template <class List, class Place>
    void each(std::string_view key, const List& list, Place place) {
        key_ = key;
        for (index_ = 0; index_ < std::ssize(list); ++index_) {
            place(list[index_]);
        }
        index_ = -1;
    }

    void fix(std::string_view name, const Rect& area) {
        pieces_.push_back({.outline = {area}, .name = name, .key = index_ < 0 ? name : key_, .index = index_});
    }

    void stand(ThingRef thing, Vec2 at, std::span<const ThingRef> holds = {}, ThingRef pyramid = {}) {
        pieces_.push_back({body_of(content_, thing, at).outline(), thing, holds, pyramid, {}, key_, index_});
    }

    void build(const SiteWall& wall) {
        const WallParts parts = parts_of(wall, content_);
        for (const Rect& area : parts.solid) {
            fix("wall", area);
        }
        for (const Vec2 at : parts.panes) {
            stand(wall.glass, at);
        }
    }

    void arrange(const DeskCluster& cluster) {
        const Vec2 desk = content_[cluster.desk].size;
        const double spine = cluster.partition ? content_[cluster.partition].size.y / 2 : 0;
        for (int column = 0; column < cluster.desks; ++column) {
            const Vec2 middle = cluster.at + Vec2{desk.x * (column - (cluster.desks - 1) / 2.0), 0};
            if (cluster.partition) {
                stand(cluster.partition, middle);
            }
            for (const double side : {-1.0, 1.0}) {
                stand(cluster.desk, middle + Vec2{0, side * (spine + desk.y / 2)}, cluster.holds);
                if (cluster.chair) {
                    const double out = spine + desk.y + knee_room + content_[cluster.chair].size.y / 2;
                    stand(cluster.chair, middle + Vec2{0, side * out});
                }
            }
        }
    }

    void arrange(const Placement& placement) {
        const Vec2 step = content_[placement.thing].size + placement.gap;
        for (int row = 0; row < placement.rows; ++row) {
            for (int column = 0; column < placement.columns; ++column) {
                stand(placement.thing, placement.at + Vec2{step.x * column, step.y * row}, placement.holds,
                      placement.pyramid);
            }
        }
    }

    std::vector<Piece> take() { return std::move(pieces_); }

private:
    const Content& content_;
    std::vector<Piece> pieces_;
    std::string_view key_;
    int index_ = -1;
};

} // namespace

WallParts parts_of(const SiteWall& wall, const Content& content) {
    const Run run(wall.area);
    WallParts parts;
    const auto fill = [&](double from, double to) {
        if (wall.glass) {
            const double pane = run.is_across ? content[wall.glass].size.x : content[wall.glass].size.y;
            while (from + pane <= to) {
                parts.panes.push_back(run.part(from, from + pane).centre());
                from += pane;
            }
        }
        if (from < to) {
            parts.solid.push_back(run.part(from, to));
        }
    };
    std::vector<double> doors = wall.doors;
    std::ranges::sort(doors);
    double from = run.start();
    for (const double middle : doors) {
        fill(from, middle - door_width / 2);
        from = middle + door_width / 2;
        parts.doorways.push_back(run.part(middle - door_width / 2, from));
    }
    fill(from, run.end());
    return parts;
}

std::vector<Piece> pieces_of(const Content& content, const SiteRow& site) {
    Planner plan(content);
    plan.each("walls", site.walls, [&](const SiteWall& wall) { plan.build(wall); });
    plan.each("fittings", site.fittings, [&](const Fitting& fitting) {
        if (fitting.solid) {
            plan.fix("fitting", fitting.area);
        }
    });
    plan.each("stations", site.stations,
              [&](const StationPlace& station) { plan.fix("station", Rect::around(station.at, station_size / 2)); });
    plan.each("cabinets", site.cabinets, [&](Vec2 at) { plan.fix("cabinet", Rect::around(at, cabinet_size / 2)); });
    plan.fix("shredder", Rect::around(site.shredder, shredder_size / 2));
    plan.each("clusters", site.clusters, [&](const DeskCluster& cluster) { plan.arrange(cluster); });
    plan.each("things", site.things, [&](const Placement& placement) { plan.arrange(placement); });
    return plan.take();
}

Room build_site(const Content& content, const SiteRow& site, std::uint64_t seed) {
    Room room{
        .type = RoomType::start, .theme = Theme::abattoir, .bounds = site.bounds, .visited = true, .cleared = true};
    Random random = Random::derive(seed, "site");
    for (const Piece& piece : pieces_of(content, site)) {
        if (!piece.thing) {
            room.props.push_back({PropKind::block, piece.outline.area});
            continue;
        }
        const int id = room.bodies.add(body_of(content, piece.thing, piece.outline.area.centre()));
        if (piece.pyramid) {
            stack_pyramid(room.bodies, content, id, piece.pyramid);
        } else {
            lay_on_top(room.bodies, content, id, piece.holds, random);
        }
    }
    return room;
}

} // namespace meatslicer::sim::day_shift
