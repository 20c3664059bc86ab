// The things in an event's room, as they stand and move. Each sprite's origin is the middle of its footing.
#include "meatslicer/sim/modes/contract/surprises.hpp"
#include "meatslicer/view/ui/palette.hpp"
#include "view/effects/arena_frame.hpp"
#include "view/modes/contract/contract_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace meatslicer::view {
namespace {

namespace post = sim::contract::post;
using platform::SpriteStyle;
using sim::EncounterKind;
using sim::EncounterStage;

constexpr std::array bell_colours{rgb(0xff7058), rgb(0xffd050), rgb(0x78e070), rgb(0x70b8ff)};

struct StationDrawing {
    const ArenaFrame& frame;
    const sim::Encounter& encounter;
    const sim::EncounterRow& row;
    int index;
    Vec2 foot;
    const sim::Station& station = encounter.stations[index];
    double seconds = frame.seconds();
    double idle = std::max(0.0, station.idle - frame.lag());

    bool is_running() const { return encounter.stage == EncounterStage::running; }
    /// A wobble that dies away after the station has moved.
    double ringing(double rate, double decay = 5) const { return core::sin(idle * rate) * std::exp(-idle * decay); }
    /// From 1 to 0 over this long after it has moved.
    double fresh(double time) const { return saturate(1 - idle / time); }

    void part(std::string_view name, Vec2 offset = {}, const SpriteStyle& style = {}) const {
        frame.painter.sprite(frame.art.all.get(fmt::format("event/{}", name)), foot + offset, style);
    }
    /// It squashes when it is worked.
    void body(std::string_view name, double angle = 0) const {
        const double squash = 0.07 * ringing(26, 8);
        part(name, {}, {.angle = angle, .scale = {1 + squash, 1 - squash}});
    }
    void glow(Vec2 offset, double radius, Color colour) const {
        frame.art.draw_glow(frame.painter, foot + offset, radius, colour);
    }
    void item(sim::ItemRef shown, Vec2 offset, double angle = 0) const {
        if (shown) {
            const Sprites& sprites = frame.art.all;
            frame.painter.sprite(
                sprites.find("item/" + frame.content[shown].id).value_or(sprites.get("pickup/backpack")), foot + offset,
                {.angle = angle});
        }
    }

    void locker() const {
        if (station.spent) {
            body(station.holds == sim::Contents::ambush ? "lockers/burst" : "lockers/open");
            return;
        }
        // Seldom enough that it takes a little patience to see.
        constexpr double rattle_every = 5;
        constexpr double rattle_time = 0.35;
        const bool rattles = station.holds == sim::Contents::ambush &&
                             std::fmod(frame.world.visit.time, rattle_every) > rattle_every - rattle_time;
        body(rattles ? "lockers/rattling" : "lockers/shut", rattles ? 0.035 * core::sin(seconds * 70) : 0);
    }

    void scales() const {
        if (index != post::scales) {
            const char* name = index == post::lighter ? "scales/lighter" : "scales/heavier";
            body(name);
            glow({0, -30}, 34, hue::gold.faded(is_running() ? 0.15 + 0.15 * pulse(seconds, 1.2) : 0));
            return;
        }
        constexpr double dial_sweep = 4.2;
        const auto share_of = [](int weight) { return 1.0 * weight / sim::contract::heaviest_cut; };
        const double load = encounter.committed ? share_of(encounter.weight) : 0;
        const double shown = load + 0.3 * ringing(17, 4);
        part("scales/body");
        part("scales/needle", {0, -30}, {.angle = (shown - 0.5) * dial_sweep});
        part("scales/pan", {0, -68 + 6 * shown});
        if (encounter.committed) {
            const double drop = 70 * core::squared(fresh(0.16));
            part("scales/cut", {0, -70 + 6 * shown - drop}, {.scale = both(0.45 + 0.65 * load)});
        }
    }

    void idol() const {
        body(encounter.committed ? "curse/asleep" : "curse/awake");
        if (!encounter.committed) {
            glow({0, -66}, 30, hue::bile.faded(0.15 + 0.2 * pulse(seconds, 0.6)));
            glow({0, -14}, 36, hue::gold.faded(0.35));
            item(station.item, {0, -14 - 4 * pulse(seconds, 0.55)});
        }
    }

    void cage() const {
        if (index == post::meter) {
            body("cage/meter");
            glow({0, -52}, 16, (encounter.is_over() ? hue::health : palette::alarm).faded(0.5 * pulse(seconds, 1)));
            return;
        }
        part("cage/back");
        if (!encounter.is_over()) {
            // It jumps up when someone comes near.
            const bool is_eager = within(sim::nearest_player(frame.world, foot).position, foot, 130);
            const double hop = std::abs(core::sin(seconds * (is_eager ? 9 : 2.5)));
            part(hop > 0.5 ? "cage/stray_1" : "cage/stray_0", {0, is_eager ? -7 * hop : 0});
        }
        body(encounter.is_over() ? "cage/open" : "cage/shut");
    }

    void time_clock() const {
        const double allowed = std::max(sim::dt, sim::contract::time_allowed(frame.world, row));
        const double turned = encounter.committed ? saturate(encounter.clock / allowed) : 0;
        body("time_clock/body");
        const Color spent = palette::blood.faded(0.55);
        frame.painter.ring(foot + Vec2{0, -62}, 0, 16, spent, spent, Blend::alpha, -core::pi / 2, core::tau * turned);
        part("scales/needle", {0, -62}, {.angle = core::tau * turned});
        glow({0, -92}, 40, hue::fire.faded(is_running() ? 0.6 * pulse(seconds, 2) : 0));
    }

    void vending() const {
        const bool bites = encounter.stage == EncounterStage::lost && idle < 0.7;
        const bool is_cross = sim::contract::bite_chance(encounter, row) > 0.3;
        body(bites                 ? "vending/biting"
             : encounter.is_over() ? "vending/broken"
             : is_cross            ? "vending/cross"
                                   : "vending/calm",
             0.12 * ringing(20));
        glow({-6, -50}, 52, hue::frost.faded(encounter.is_over() ? 0 : 0.1 + 0.04 * pulse(seconds, 7)));
    }

    void hook() const {
        part("hook");
        if (!encounter.is_over()) {
            item(station.item, {10 + 8 * ringing(12), -38}, -0.4 * ringing(12));
        }
    }

    void mincer() const {
        const double grinding = fresh(1.2);
        part(encounter.is_over() ? "mincer/used" : "mincer/body", {1.5 * grinding * core::sin(seconds * 60), 0});
        part("wheel", {32, -36}, {.angle = 20 * core::squared(grinding)});
    }

    void bell() const {
        const Color colour = bell_colours[static_cast<std::size_t>(index) % bell_colours.size()];
        const double lit = fresh(row.pace * 0.8);
        frame.art.draw_floor_light(frame.painter, foot, 84, colour.faded(0.7 * lit));
        part("bells/frame");
        part(fmt::format("bells/bell_{}", index), {0, -68}, {.angle = 0.7 * ringing(14, 3), .flash = 0.4 * lit});
        glow({0, -46}, 60, colour.faded(0.7 * lit));
    }

    void slicer() const {
        part("slicer/blade", {8, -42}, {.angle = is_running() ? seconds * 22 : 0});
        body(encounter.uses > 0 ? "slicer/bloody" : "slicer/body");
        const double needle = is_running() ? sim::contract::slicer_needle(row, encounter.clock) : -1;
        part("slicer/ham", {-16 + 7 * (1 - std::abs(needle)), -26});
    }

    void drill() const {
        body(encounter.stage == EncounterStage::lost ? "drill/stabbed" : "drill/body", 0.1 * ringing(14));
        glow({24, -86}, 70, hue::fire.faded(is_running() ? 0.7 * pulse(seconds, 2) : 0));
    }

    void blood_bank() const {
        constexpr Rect jar{-15, -76, 15, -38};
        body("blood_bank/body");
        const double pints = encounter.uses - (encounter.uses > 0 ? fresh(0.6) : 0);
        const double level = core::lerp(jar.bottom, jar.top, core::lerp(0.08, 1, saturate(pints / row.count)));
        const auto filled = frame.painter.clip(
            {foot.x + jar.left - 4, foot.y + level, foot.x + jar.right + 4, foot.y + jar.bottom + 4});
        body("blood_bank/full");
    }

    void break_room() const {
        const bool was_chosen = encounter.is_over() && encounter.station == index;
        if (index == post::cot) {
            body(was_chosen ? "break_room/slept_in" : "break_room/cot");
            return;
        }
        part("break_room/stone", {0, -36}, {.angle = 30 * core::squared(fresh(1.6))});
        part("break_room/trestle");
    }

    void draw() const {
        switch (row.kind) {
        case EncounterKind::lockers: return locker();
        case EncounterKind::scales: return scales();
        case EncounterKind::curse: return idol();
        case EncounterKind::cage: return cage();
        case EncounterKind::time_clock: return time_clock();
        case EncounterKind::vending: return vending();
        case EncounterKind::mincer: return index == post::mincer ? mincer() : hook();
        case EncounterKind::bells: return bell();
        case EncounterKind::slicer: return slicer();
        case EncounterKind::drill: return drill();
        case EncounterKind::pension: return body(encounter.is_over() ? "pension/fed" : "pension/hungry");
        case EncounterKind::curing:
            return index == post::first_hook ? hook() : body(encounter.is_over() ? "curing/shut" : "curing/open");
        case EncounterKind::blood_bank: return blood_bank();
        case EncounterKind::break_room: return break_room();
        }
    }
};

Rect picture_of_station(const Rect& footing) {
    constexpr double height = 92;
    constexpr double overhang = 8;
    // It is sorted by its middle, so that whoever stands beside it is in front.
    return {footing.left - overhang, footing.centre().y - height, footing.right + overhang, footing.centre().y + 10};
}

/// Null for a prop that is no station.
const sim::Encounter* encounter_on(const sim::World& world, const sim::Room& room, std::size_t prop) {
    const sim::Encounter& encounter = sim::contract::state_of(world).encounter;
    return &room - world.rooms.data() == encounter.room && prop < encounter.stations.size() ? &encounter : nullptr;
}

} // namespace

std::optional<Rect> ContractView::picture_of_prop(const sim::World& world, const sim::Room& room,
                                                  std::size_t prop) const {
    return encounter_on(world, room, prop) != nullptr ? std::optional(picture_of_station(room.props[prop].area))
                                                      : std::nullopt;
}

void ContractView::draw_prop(const ArenaFrame& frame, const sim::Room& room, std::size_t prop) const {
    if (const sim::Encounter* encounter = encounter_on(frame.world, room, prop)) {
        StationDrawing{frame, *encounter, frame.content[encounter->row], static_cast<int>(prop),
                       room.props[prop].area.centre()}
            .draw();
    }
}

} // namespace meatslicer::view
