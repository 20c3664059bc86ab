#include "ghost.hpp"

#include "meatslicer/view/ui/player_marks.hpp"
#include "view/world/player_signs.hpp"

namespace meatslicer::view {
namespace {

using platform::white;

/// It comes out of the body as that topples.
constexpr double rising_starts = 0.25;
constexpr double rising_time = 0.5;
constexpr double wail_time = 0.5;
constexpr double opacity = 0.9;
constexpr double mark_size = 16;
constexpr Vec2 halo_place{1, -36};
constexpr Vec2 halo_radii{16, 6.5};

/// The halo of sausages lights link by link, and is whole when the wail is ready.
void draw_halo(const ActorFrame& frame, Vec2 centre, double readiness) {
    constexpr int links = 8;
    if (readiness >= 1) {
        frame.art.effects.draw_glow(frame.painter, centre, 26, hue::gold.faded(0.3 + 0.25 * pulse(frame.seconds(), 1)));
    }
    for (int link = 0; link < links; ++link) {
        const Vec2 way = core::heading(frame.seconds() * 0.9 + core::tau * link / links);
        const Vec2 along{-way.y * halo_radii.x, way.x * halo_radii.y};
        frame.painter.sprite(frame.art.ghost.link, centre + Vec2{way.x * halo_radii.x, way.y * halo_radii.y},
                             {.angle = core::angle_of(way.y > 0 ? -along : along),
                              .tint = link + 1 <= readiness * links ? white : rgb(0xb0b8d0, 0.3)});
    }
}

/// Dots, since a whole hoop would read as a warning.
void draw_reach(const ActorFrame& frame, Vec2 centre, Color colour) {
    constexpr int dots = 20;
    for (int dot = 0; dot < dots; ++dot) {
        draw_hoop(frame.painter, centre, frame.content.rules.party.wail.radius, 2, colour.faded(0.55),
                  frame.seconds() * 0.4 + core::tau * dot / dots, 0.05);
    }
}

Vec2 room_for_friends(const sim::World& world, const sim::Player& ghost, Vec2 so_far) {
    constexpr double elbow_room = 46;
    Vec2 aside;
    for (const sim::Player& other : world.players) {
        if (const Vec2 apart = ghost.position - other.position; !other.away && other.index != ghost.index) {
            const Vec2 way = core::normalized(apart + so_far, core::heading(ghost.index * core::pi / 2));
            aside += way * std::max(0.0, elbow_room - core::length(apart));
        }
    }
    return aside;
}

} // namespace

void GhostFigure::update(const sim::World& world, const sim::Player& player, const sim::Events& events) {
    was_seen_ = haunts(world, player);
    aside_ = was_seen_ ? core::lerp(aside_, room_for_friends(world, player, aside_), 0.12) : Vec2{};
    since_fall_ += sim::dt;
    since_wail_ += sim::dt;
    const Vec2 flight = core::normalized(player.position - player.previous, Vec2{});
    side_ = side_facing(side_, flight, 0.2);
    lean_ = core::lerp(lean_, 0.22 * flight.x, 0.15);
    for (const sim::Event& event : events) {
        if (event.player == player.index) {
            since_fall_ = event.kind == sim::EventKind::fell ? 0 : since_fall_;
            since_wail_ = event.kind == sim::EventKind::wailed ? 0 : since_wail_;
        }
    }
}

bool GhostFigure::haunts(const sim::World& world, const sim::Player& player) const {
    return world.is_shared() && player.has_fallen() && (was_seen_ || world.phase != sim::Phase::dead);
}

void GhostFigure::draw(const ActorFrame& frame, const sim::Player& player) const {
    const GhostArt& art = frame.art.ghost;
    const Color colour = colour_of_player(player.index);
    const double risen = eased_out((since_fall_ - rising_starts) / rising_time);
    const double wailing = saturate(1 - since_wail_ / wail_time);
    const double readiness = share_done(player.timers[sim::Timer::wail], frame.content.rules.party.wail.rest);
    const double clock = frame.seconds() + scattered(player.index);
    const Vec2 at = frame.snapped(frame.place(player) + aside_ + Vec2{0, 22 * (1 - risen) - 5 * pulse(clock, 0.6)});

    const auto rising = frame.painter.fade(risen);
    if (readiness >= 1 && !frame.world.enemies.empty()) {
        draw_reach(frame, frame.place(player), colour);
    }
    frame.art.effects.draw_glow(frame.painter, at, 46, colour.faded(0.3));
    const Sprite picture =
        wailing > 0 ? looped(art.wail, clock * 7) : looped(readiness < 1 ? art.spent : art.ready, clock * 1.3);
    const double swell = 1 + 0.3 * wailing * wailing;
    frame.painter.sprite(picture, at,
                         {.angle = lean_,
                          .scale = {side_ * swell * core::lerp(0.3, 1, risen), swell},
                          .tint = platform::mix(white, colour, 0.4).faded(opacity)});
    draw_halo(frame, at + core::rotated(halo_place * swell, lean_), readiness);
    if (!frame.world.over()) {
        draw_player_mark(frame.painter, player.index, place_of_mark(frame, at, mark_size), mark_size);
    }
}

} // namespace meatslicer::view
