#include "marked_ground.hpp"

#include "hostile_pools.hpp"
#include "meatslicer/sim/warnings.hpp"
#include "rims.hpp"
#include "scoring.hpp"

namespace meatslicer::view {
namespace {

using sim::HarmKind;

/// How much of a blade or a flame shows before it can hurt.
constexpr double warning_height = 0.44;
/// The share of its warning for which a stamp is seen falling, and from how high.
constexpr double stamp_fall_share = 0.25;
constexpr double stamp_height = 190;
/// What stands behind a boss shows through it this strongly.
constexpr double hidden_opacity = 0.16;
/// Marked ground shows through a crowd, though never across a boss.
constexpr double opacity_through_clutter = 0.62;

/// A hazard, a lit fuse or a lit barrel. A hazard's `blast` is a stamp, and `barrel` stands for every explosion.
struct Mark {
    HarmKind harm = HarmKind::barrel;
    Vec2 centre;
    double radius = 0;
    /// How much of its warning has passed.
    double share = 1;
    bool live = false;
    /// From 0 to 1: how far what stands on it is out of the floor.
    double risen = 0;

    /// From 0 to 1, and its own: no two patches are laid out alike.
    double variety() const { return scattered(std::round(centre.x) * 0.37 + std::round(centre.y) * 0.71); }
};

Mark mark_of(const ArenaFrame& frame, const sim::Hazard& hazard) {
    const bool live = hazard.warning <= 0;
    const double share = frame.warned_share(hazard);
    const double sprung = eased_out((hazard.age - hazard.full_warning) / 0.1 + 0.3);
    const double risen =
        live ? sprung * saturate(hazard.life / 0.12 + 0.3) : warning_height * core::lerp(0.45, 1, share);
    return {hazard.attacker.how, frame.place(hazard), hazard.radius, share, live, risen};
}

/// From the back of the room.
std::vector<Mark> marks_in(const ArenaFrame& frame) {
    std::vector<Mark> marks;
    for (const sim::Hazard& hazard : frame.world.hazards) {
        if (hazard.attacker.how != HarmKind::beam && !is_live_pool(hazard)) {
            marks.push_back(mark_of(frame, hazard));
        }
    }
    for (const sim::Enemy& enemy : frame.world.enemies) {
        for (const sim::Warning& warning : sim::warnings_of(frame.world, frame.content, enemy)) {
            if (warning.shape == sim::Warning::Shape::blast) {
                marks.push_back({.centre = warning.from == enemy.position ? frame.place(enemy) : warning.from,
                                 .radius = warning.radius,
                                 .share = warning.progress()});
            }
        }
    }
    for (const sim::Body& body : frame.world.room().bodies.list) {
        if (body.fuse > 0) {
            marks.push_back({.centre = frame.place(body),
                             .radius = body.explosive.radius,
                             .share = saturate(1 - body.fuse / std::max(body.fuse, body.explosive.delay))});
        }
    }
    std::ranges::stable_sort(marks, {}, [](const Mark& mark) { return mark.centre.y; });
    return marks;
}

/// Where its blades or flames stand: set out like a sunflower's seeds, and listed from the back.
std::vector<Vec2> feet_of(const Mark& mark) {
    const int count = std::clamp(static_cast<int>(mark.radius * (mark.harm == HarmKind::knives ? 0.22 : 0.2)), 3, 16);
    std::vector<Vec2> feet;
    feet.reserve(count);
    for (int index = 0; index < count; ++index) {
        feet.push_back(core::heading((scattered(index) + mark.variety()) * core::tau) *
                       (mark.radius * 0.86 * std::sqrt((index + 0.3) / count)));
    }
    std::ranges::sort(feet, {}, &Vec2::y);
    return feet;
}

/// Only the part that is out of the floor. It rattles until it is sprung.
void draw_knife(const ArenaFrame& frame, const HostileArt& art, const Mark& mark, Vec2 foot, double own) {
    const Sprite knife = looped(art.knives, own);
    Rect shown = art.all.bounds(knife);
    shown.bottom = shown.top + std::round(shown.height() * mark.risen * (mark.live ? 1 : 0.85 + 0.3 * own));
    const double rattle = mark.live ? 0 : core::sin(frame.seconds() * 70 + own * 40) * mark.share;
    frame.painter.sprite(art.slot, foot);
    frame.painter.part(
        knife, shown,
        Rect::sized(foot.x + shown.left + rattle, foot.y - shown.height(), shown.width(), shown.height()));
}

/// Calls `opacity(foot)` for each blade or flame.
template <class Opacity>
void draw_thicket(const ArenaFrame& frame, const HostileArt& art, const Mark& mark, Opacity opacity) {
    if (mark.harm != HarmKind::knives && mark.harm != HarmKind::fire) {
        return;
    }
    for (const Vec2 offset : feet_of(mark)) {
        const double own = scattered(offset.x * 9);
        const Vec2 foot = mark.centre + offset;
        if (!frame.world.room().bounds.contains(foot)) {
            continue;
        }
        const auto faded = frame.painter.fade(opacity(foot));
        if (mark.harm == HarmKind::knives) {
            draw_knife(frame, art, mark, foot, own);
        } else {
            frame.painter.sprite(looped(art.fire, frame.seconds() * 2.2 + own), foot + Vec2{0, 3},
                                 {.scale = Vec2{own < 0.5 ? 1.0 : -1.0, 1} * (mark.risen * (0.85 + 0.35 * own))});
        }
    }
}

/// From 0 to 1: how far the boss's picture hides what stands at `foot`.
double behind_boss(const ArenaFrame& frame, Vec2 foot) {
    constexpr double toes = 14;
    return frame.veil.picture() && foot.y < frame.veil.picture()->bottom - toes ? frame.veil.cover(foot) : 0;
}

void draw_floor(const ArenaFrame& frame, const HostileArt& art, const Mark& mark) {
    const auto lay = [&](Sprite sprite, double art_radius, Vec2 share = {1, 1}) {
        frame.painter.sprite(sprite, mark.centre, {.scale = share * (mark.radius / art_radius)});
    };
    // Live ground is duller than the end of its warning, so that what stands on it shows.
    const double stage = mark.live ? 0.2 : mark.share;
    const Vec2 mirror{mark.variety() < 0.5 ? 1.0 : -1.0, std::fmod(mark.variety(), 0.5) < 0.25 ? 1.0 : -1.0};
    switch (mark.harm) {
    case HarmKind::knives: lay(staged(art.cracks, stage), HostileArt::cracks_radius, {mirror.x, 1}); break;
    case HarmKind::fire: lay(staged(art.fissures, stage), HostileArt::fissures_radius, mirror); break;
    case HarmKind::pool: {
        const double quiver = 0.05 * mark.share * core::sin(frame.seconds() * 34);
        lay(art.sore, HostileArt::pool_radius);
        lay(art.blister, HostileArt::pool_radius, Vec2{1 + quiver, 1 - quiver} * core::lerp(0.25, 1, mark.share));
        break;
    }
    case HarmKind::blast:
        lay(art.stamp_shadow, HostileArt::stamp_radius, both(core::lerp(0.15, 1, mark.share)));
        lay(art.stamp_print, HostileArt::stamp_radius);
        break;
    default:
        lay(art.blast_reach, HostileArt::blast_radius);
        lay(art.blast_flash, HostileArt::blast_radius,
            both(core::lerp(0.4, 1, mark.share) - 0.05 * pulse(frame.seconds(), 12)));
        break;
    }
}

void draw_floors(const ArenaFrame& frame, const HostileArt& art, std::span<const Mark> marks) {
    const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
    draw_hostile_pools(frame, art);
    for (const Mark& mark : marks) {
        draw_floor(frame, art, mark);
    }
}

void draw_stamp(const ArenaFrame& frame, const HostileArt& art, const Mark& mark) {
    const double fallen = saturate(1 - (1 - mark.share) / stamp_fall_share);
    frame.painter.sprite(art.stamp, mark.centre - Vec2{0, stamp_height * (1 - fallen * fallen)},
                         {.scale = both(mark.radius / HostileArt::stamp_radius),
                          .tint = platform::white.faded(mark.live ? 1 : saturate(8 * fallen))});
}

/// Two sparks run round from the front, and meet as it goes off.
void draw_fuse(const ArenaFrame& frame, const Mark& mark) {
    constexpr double front = core::pi / 2;
    const double burnt = mark.share * core::pi;
    draw_hoop(frame.painter, mark.centre, mark.radius - 1, 2, platform::white, front - burnt, 2 * burnt);
    for (const double side : {-1.0, 1.0}) {
        draw_sparks(frame.painter, mark.centre + core::heading(front + side * burnt) * mark.radius, {0, -18},
                    frame.options.hostile_colour(), frame.seconds() + side * 0.37);
    }
}

} // namespace

void draw_marked_ground(const ArenaFrame& frame, const HostileArt& art) {
    const std::vector<Mark> marks = marks_in(frame);
    draw_floors(frame, art, marks);
    for (const Mark& mark : frame.veil.picture() ? std::span(marks) : std::span<const Mark>()) {
        draw_thicket(frame, art, mark, [&](Vec2 foot) { return behind_boss(frame, foot) > 0 ? 1 : 0; });
    }
}

void draw_over_marked_ground(const ArenaFrame& frame, const HostileArt& art) {
    const std::vector<Mark> marks = marks_in(frame);
    {
        const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
        if (const double opacity = opacity_through_clutter * frame.clutter; opacity > 0.05 && !frame.veil.picture()) {
            const auto faint = frame.painter.fade(opacity);
            draw_floors(frame, art, marks);
        }
        draw_shores(frame);
        for (const Mark& mark : marks) {
            draw_rim(frame, mark.centre, mark.radius, mark.share);
        }
    }
    for (const Mark& mark : marks) {
        draw_thicket(frame, art, mark,
                     [&](Vec2 foot) { return core::lerp(1, hidden_opacity, behind_boss(frame, foot)); });
        if (mark.harm == HarmKind::blast) {
            draw_stamp(frame, art, mark);
        } else if (mark.harm == HarmKind::barrel) {
            draw_fuse(frame, mark);
        }
    }
}

} // namespace meatslicer::view
