#include "view/modes/day_shift/hud/plan.hpp"

#include "meatslicer/sim/modes/day_shift/site.hpp"

namespace meatslicer::view::site_hud {
namespace {

constexpr double margin = 6;
constexpr double minimal_size = 0.75;

/// From the site to the plan, on whole pixels.
struct Projection {
    Rect site;
    Rect sheet;

    Vec2 operator()(Vec2 point) const {
        const Vec2 within = site.clamp(point);
        return {std::round(sheet.left + (within.x - site.left) * sheet.width() / site.width()),
                std::round(sheet.top + (within.y - site.top) * sheet.height() / site.height())};
    }
    /// Never too thin to see.
    Rect operator()(const Rect& area) const {
        const Vec2 from = (*this)(Vec2{area.left, area.top});
        const Vec2 to = (*this)(Vec2{area.right, area.bottom});
        return {from.x, from.y, std::max(to.x, from.x + 1), std::max(to.y, from.y + 1)};
    }
};

void draw_places_of_job(const SiteFrame& frame, const Projection& onto) {
    const auto dot = [&](Vec2 at, double half, Tone tone) {
        frame.ui.painter().fill(Rect::around(onto(at), both(half)), frame.colour(tone));
    };
    const sim::Bodies& bodies = frame.world.room().bodies;
    switch (frame.job) {
    case Job::shift:
        for (std::size_t index = 0; index < frame.state.office.workplaces.size(); ++index) {
            const bool has_work = frame.state.office.workplaces[index].backlog > 0;
            dot(frame.site.stations[index].at, has_work ? 2 : 1, has_work ? Tone::money : Tone::faint);
        }
        break;
    case Job::audit:
        // All alike, as they are on the floor.
        for (const Vec2 cabinet : frame.site.cabinets) {
            dot(cabinet, 2, Tone::money);
        }
        break;
    case Job::clear_out:
        for (const sim::Body& body : bodies.list) {
            if (sim::day_shift::is_to_be_broken(frame.world, body)) {
                dot(body.position, frame.state.wreckage.things - frame.state.wreckage.broken <= last_few ? 2 : 1,
                    Tone::money);
            }
        }
        break;
    case Job::against_the_clock:
        if (const sim::Body* vacuum = bodies.find(frame.state.vacuum.body)) {
            dot(vacuum->position, 2, Tone::cool);
        }
        break;
    }
}

} // namespace

SitePlan::SitePlan(const sim::SiteRow& site, const sim::Content& content) {
    for (const sim::day_shift::SiteWall& wall : site.walls) {
        const sim::day_shift::WallParts parts = sim::day_shift::parts_of(wall, content);
        walls_.insert(walls_.end(), parts.solid.begin(), parts.solid.end());
        for (const Vec2 pane : parts.panes) {
            glass_.push_back(Rect::around(pane, content[wall.glass].size / 2));
        }
    }
}

void SitePlan::draw(const SiteFrame& frame) const {
    Ui& ui = frame.ui;
    Painter& painter = ui.painter();
    const Rect& bounds = frame.site.bounds;
    const Rect room = plan_place.inset(margin);
    const double scale = std::min(room.width() / bounds.width(), room.height() / bounds.height()) *
                         (frame.is(HudLook::minimal) ? minimal_size : 1);
    const Projection onto{bounds,
                          {room.right - std::round(bounds.width() * scale), room.top, room.right,
                           room.top + std::round(bounds.height() * scale)}};
    const Rect box = onto.sheet.inset(-margin);
    const auto placed = frame.place(Part::plan, box);
    frame.backing(box);

    painter.fill(onto(moved(whole_canvas, camera_at(frame.world))), frame.colour(Tone::plain).faded(0.14));
    ui.outline(onto.sheet.inset(-1), frame.colour(Tone::faint));
    for (const Rect& wall : walls_) {
        painter.fill(onto(wall), frame.colour(Tone::faint));
    }
    for (const Rect& pane : glass_) {
        painter.fill(onto(pane), frame.colour(Tone::cool).faded(0.6));
    }
    draw_places_of_job(frame, onto);
    const Vec2 butcher = onto(frame.player.position);
    painter.ring(butcher, 0, 3.6, platform::white, platform::white);
    painter.ring(butcher, 0, 2.4, palette::blood, palette::blood);
}

} // namespace meatslicer::view::site_hud
