// Marks over what the job wants next, which wait at the screen's edge while it is out of sight.
#include "view/modes/day_shift/hud/site_frame.hpp"

#include <fmt/format.h>

namespace meatslicer::view::site_hud {
namespace {

constexpr double badge_radius = 18;
/// To the tip of its arrow.
constexpr double pointer_radius = 30;
constexpr double arrow_length = 20;

struct Pointer {
    /// On the screen, or beyond it.
    Vec2 target;
    std::string icon;
    Color colour = palette::brass;
    /// Shown on the badge, if it is above zero.
    int count = 0;
};

/// On the screen, and not under the clock or a banner.
bool is_in_sight(const SiteFrame& frame, Vec2 point) {
    return whole_canvas.inset(8).contains(point) &&
           std::ranges::none_of(frame.ui.claims(), [point](const Ui::Claim& claim) {
               return claim.worth == Worth::vital && claim.area.contains(point);
           });
}

void draw_badge(const SiteFrame& frame, const Pointer& pointer, Vec2 at, Vec2 way) {
    Ui& ui = frame.ui;
    ui.picture("ui/compass", at + way * (badge_radius + 3), {.angle = core::angle_of(way), .tint = pointer.colour});
    ui.picture("shift_hud/badge", at, {.tint = pointer.colour});
    ui.picture_within(pointer.icon, Rect::around(at, both(13)));
    if (pointer.count > 0) {
        // On the side away from the arrow.
        const Vec2 corner = at + Vec2{way.x > 0.3 ? -14.0 : 14.0, 12};
        ui.picture("shift_hud/badge", corner, {.scale = both(0.45), .tint = pointer.colour});
        ui.outside_text(Rect::around(corner, both(8)), fmt::to_string(pointer.count),
                        {Face::small, palette::bone, Align::centre});
    }
    ui.claim(Rect::around(at, both(badge_radius)), Worth::gauge);
}

bool is_free(const SiteFrame& frame, Vec2 at, double radius = badge_radius + 6) {
    const Rect box = Rect::around(at, both(radius));
    return std::ranges::none_of(frame.ui.claims(), [&box](const Ui::Claim& claim) { return claim.area.overlaps(box); });
}

/// As far toward its target as the screen and the panels allow.
void draw_at_edge(const SiteFrame& frame, const Pointer& pointer) {
    constexpr double step = 3;
    constexpr double nearest = 80;
    const Rect bounds{pointer_radius, pointer_radius, whole_canvas.right - pointer_radius,
                      frame.foot() - pointer_radius};
    const Vec2 middle = bounds.centre();
    const Vec2 offset = pointer.target - middle;
    const Vec2 out = core::normalized(offset);
    double reach = core::length(offset) /
                   std::max({1.0, std::abs(offset.x) * 2 / bounds.width(), std::abs(offset.y) * 2 / bounds.height()});
    while (reach > nearest && !is_free(frame, middle + out * reach)) {
        reach -= step;
    }
    if (reach > nearest) {
        const Vec2 at = middle + out * reach;
        draw_badge(frame, pointer, {std::round(at.x), std::round(at.y)}, out);
    }
}

double bob(const SiteFrame& frame) {
    return std::round(4 * pulse(seconds_since(frame.world, 0), 1.2));
}

/// In sight, it hangs `height` above its target, unless something else is there.
void draw_pointer(const SiteFrame& frame, const Pointer& pointer, double height) {
    if (!is_in_sight(frame, pointer.target)) {
        draw_at_edge(frame, pointer);
        return;
    }
    for (const double side : {-1.0, 1.0}) {
        const Vec2 at = pointer.target + Vec2{0, side * height};
        if (whole_canvas.inset(pointer_radius).contains(at) && is_free(frame, at)) {
            const auto bobbing = frame.ui.painter().shift({0, side * bob(frame)});
            draw_badge(frame, pointer, at, {0, -side});
            return;
        }
    }
}

void point_to_work(const SiteFrame& frame) {
    constexpr double height = 76;
    // He can see it well enough by then, and has its prompt.
    constexpr double at_hand = 110;
    std::vector<Pointer> pointers;
    for (std::size_t index = 0; index < frame.state.office.workplaces.size(); ++index) {
        const sim::day_shift::StationPlace& station = frame.site.stations[index];
        if (const int backlog = frame.state.office.workplaces[index].backlog; backlog > 0) {
            pointers.push_back({frame.on_screen(station.at), sign_of(station.kind), palette::brass, backlog});
        }
    }
    const auto distance = [&frame](const Pointer& each) { return core::distance(each.target, frame.butcher()); };
    if (frame.is(HudLook::minimal) && !pointers.empty()) {
        pointers = {std::ranges::min(pointers, {}, distance)};
    }
    for (const Pointer& pointer : pointers) {
        if (distance(pointer) > at_hand) {
            draw_pointer(frame, pointer, height);
        }
    }
}

void point_to_nuisance(const SiteFrame& frame) {
    constexpr double height = 52;
    const std::optional<sim::day_shift::Nuisance>& nuisance = frame.state.office.nuisance;
    if (nuisance && nuisance->kind != sim::day_shift::NuisanceKind::reply_all) {
        draw_pointer(frame, {frame.on_screen(nuisance->position), sign_of(nuisance->kind), palette::alarm}, height);
    }
}

/// A small arrow on each that is in sight, and pointers to no more than `most_afar` of the rest.
void mark_things(const SiteFrame& frame, std::vector<const sim::Body*> things, std::size_t most_afar) {
    Ui& ui = frame.ui;
    const bool is_crowd = std::ssize(things) > last_few;
    const double size = is_crowd ? 0.6 : 1;
    std::ranges::stable_sort(
        things, {}, [&frame](const sim::Body* body) { return core::distance(body->position, frame.player.position); });
    for (const sim::Body* body : things) {
        const Vec2 foot = frame.foot_of(*body);
        const std::string picture = picture_of(frame.content[body->thing]);
        if (is_in_sight(frame, foot)) {
            const std::optional<Sprite> sprite = ui.sprites().find(picture);
            const double top = sprite ? ui.sprites().bounds(*sprite).top : -body->half.y;
            // It points up from below if there is no room above.
            const bool is_above = is_in_sight(frame, foot + Vec2{0, top - arrow_length});
            const double gap = (arrow_length / 2 + bob(frame)) * size;
            const Vec2 at = foot + Vec2{0, is_above ? top - gap : body->half.y + gap};
            // One of a crowd is not worth covering a prompt for.
            if (!is_crowd || is_free(frame, at, arrow_length / 4)) {
                ui.picture("ui/compass", at,
                           {.angle = (is_above ? 1 : -1) * core::pi / 2, .scale = both(size), .tint = palette::alarm});
            }
        } else if (most_afar > 0) {
            --most_afar;
            draw_at_edge(frame, {foot, picture, palette::alarm});
        }
    }
}

void point_to_what_is_left(const SiteFrame& frame) {
    std::vector<const sim::Body*> left;
    for (const sim::Body& body : frame.world.room().bodies.list) {
        if (body.thing && sim::day_shift::is_to_be_broken(frame.world, body)) {
            left.push_back(&body);
        }
    }
    if (std::ssize(left) <= last_few) {
        mark_things(frame, std::move(left), last_few);
    } else if (std::ranges::none_of(left,
                                    [&](const sim::Body* body) { return is_in_sight(frame, frame.foot_of(*body)); })) {
        mark_things(frame, std::move(left), 1);
    }
}

void point_to_folders(const SiteFrame& frame) {
    std::vector<const sim::Body*> folders;
    for (const int id : frame.state.audit.folders) {
        if (const sim::Body* folder = frame.world.room().bodies.find(id)) {
            folders.push_back(folder);
        }
    }
    mark_things(frame, std::move(folders), 2);
}

void point_to_vacuum(const SiteFrame& frame) {
    const sim::Body* vacuum = frame.world.room().bodies.find(frame.state.vacuum.body);
    if (vacuum != nullptr && frame.state.vacuum.mood != sim::day_shift::VacuumMood::docked &&
        !is_in_sight(frame, frame.foot_of(*vacuum))) {
        draw_at_edge(frame, {frame.foot_of(*vacuum), picture_of(frame.content[vacuum->thing]), palette::frost});
    }
}

} // namespace

void draw_pointers(const SiteFrame& frame) {
    const auto faded = frame.ui.painter().fade(frame.options.opacity);
    switch (frame.job) {
    case Job::shift:
        if (!frame.state.office.is_melting_down()) {
            point_to_work(frame);
        }
        point_to_nuisance(frame);
        break;
    case Job::audit: point_to_folders(frame); break;
    case Job::clear_out: point_to_what_is_left(frame); break;
    case Job::against_the_clock: point_to_vacuum(frame); break;
    }
}

} // namespace meatslicer::view::site_hud
