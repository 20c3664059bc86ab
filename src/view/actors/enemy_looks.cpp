#include "enemy_looks.hpp"

#include "cold_looks.hpp"
#include "kill_floor_looks.hpp"
#include "parasite_looks.hpp"
#include "plant_looks.hpp"
#include "smoke_and_wind.hpp"

#include <cmath>

namespace meatslicer::view {
namespace {

void draw_song(const ActorFrame& frame, const sim::Enemy& singer) {
    constexpr int notes = 9;
    const Vec2 at = frame.place(singer);
    const double range = frame.content[singer.type].range;
    const double step = core::tau / notes;
    for (int note = 0; note < notes; ++note) {
        const double turn = note * step + frame.seconds() * 0.25;
        draw_hoop(frame.painter, at, range, 2.5, song_colour.faded(0.6), turn + step * 0.12, step * 0.76);
        frame.painter.sprite(frame.art.note, at + core::heading(turn) * range, {.tint = platform::white.faded(0.6)});
    }
    const double ripple = std::fmod(std::abs(frame.seconds()) * 0.6, 1.0);
    draw_hoop(frame.painter, at, 4 + range * ripple, 3, song_colour.faded(0.3 * (1 - ripple)));
}

} // namespace

EnemyLook look_of(sim::Behaviour behaviour) {
    using enum sim::Behaviour;
    switch (behaviour) {
    case chase:
    case guard: break;
    case spit: return {hue::bile, "attack_spit"};
    case explode: return {hue::fire, ""};
    case cense: return {hue::nerve, "attack_cense"};
    case stalk: return {.tell = hue::frost, .fades = true};
    case sing: return {.only_cries = true, .draw_under = draw_song};
    case brood: return {hue::fire, "attack_birth"};
    case charge: return {hue::gore, "attack_charge"};
    case prod: return {hue::gold, "attack_prod"};
    case lob: return {hue::bile, "attack_lob"};
    case tether: return {hue::steel, "attack_whirl"};
    case latch: return {.tell = hue::gore, .attack_sound = "attack_latch", .draw_over = draw_bite, .clings = true};
    case bloom: return {hue::gold, "attack_bloom"};
    case worm: return {hue::bile, "attack_spit"};
    case trail: return {.tell = hue::bile, .attack_sound = "attack_birth", .draw_under = draw_worm_joint};
    case peep: return {.tell = hue::frost, .attack_sound = "attack_glare", .cowers = true};
    case snipe: return {hue::gore, "attack_knock"};
    case hose: return {.tell = hue::frost, .attack_sound = "attack_hose", .draw_under = draw_hose_sweep};
    case burrow: return {.tell = hue::bile, .attack_sound = "attack_erupt", .draw_under = draw_burrow, .burrows = true};
    case glean: return {.tell = hue::gold, .draw_under = draw_getaway, .draw_over = draw_loot};
    case reclaim: return {.tell = grave_light, .attack_sound = "attack_reclaim", .draw_under = draw_fishing_lines};
    case keep_time: return {hue::gold, "attack_clock"};
    case skim: return {.tell = hue::frost, .attack_sound = "attack_skim", .draw_over = draw_gullet};
    case lay_mines: return {hue::fire, "attack_candle"};
    case baste: return {hue::gold, "attack_squirt"};
    case blow: return {.attack_sound = "attack_blow", .draw_under = draw_wind};
    case pounce: return {hue::gore, "attack_pounce"};
    case smoulder: return {.tell = hue::steel, .attack_sound = "attack_boomerang", .draw_under = draw_smoke_bank};
    case lurk: return {.tell = hue::gore, .attack_sound = "attack_lick", .draw_over = draw_tongue};
    case ricochet: return {hue::gore, "attack_carom"};
    case exhale: return {hue::frost, "attack_exhale"};
    case glaze: return {.tell = glaze_colour, .attack_sound = "attack_glaze", .draw_under = draw_glazing};
    }
    return {.only_cries = true};
}

} // namespace meatslicer::view
