#include "meatslicer/sim/floor/cover.hpp"
#include "view/world/walls.hpp"
#include "zone_shows.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::Side;
using sim::Stampede;

/// The floor that one beast takes up.
constexpr double beast_length = 62;
constexpr double beast_length_end_on = 44;
constexpr double beast_width = 38;
constexpr std::size_t most_files = 12;
constexpr std::size_t most_beasts = 240;
constexpr double strides_a_second = 4.2;
constexpr double leap_height = 34;
constexpr double leap_reach = 60;
constexpr double print_gap = 42;
constexpr double dash_length = 14;
constexpr double gate_time = 0.25;
/// How far into a wall the cattle can be seen.
constexpr double gate_depth = 30;
constexpr double north_gate_height = 50;
constexpr Color yard_dust = rgb(0xb09468, 0.3);

double warned_share(const Stampede& stampede) {
    return stampede.is_running() ? 1 : stampede.age / stampede.drove.warning;
}

Vec2 place_in(const sim::Lane& lane, double along, double aside) {
    return lane.gate() + lane.direction() * along + core::right_of(lane.direction()) * aside;
}

bool is_on_screen(const ArenaFrame& frame, Vec2 place) {
    return whole_canvas.inset(-beast_length).contains(place - frame.camera());
}

struct Beast {
    /// Of its feet.
    Vec2 place;
    /// From the gate.
    double along = 0;
    /// From 0 to 1: picks its coat and its place in the stride.
    double whim = 0;
};

std::size_t files_of(const Stampede& stampede) {
    return std::clamp<std::size_t>(std::lround(stampede.lane.width() / beast_width), 1, most_files);
}

std::size_t ranks_of(const Stampede& stampede) {
    const double each = stampede.lane.direction().x != 0 ? beast_length : beast_length_end_on;
    return std::clamp<std::size_t>(std::lround(stampede.drove.length / each), 1, most_beasts / most_files);
}

/// They fill the stretch that hurts, and jostle inside it.
Beast beast_of(const Stampede& stampede, std::size_t number) {
    const std::size_t files = files_of(stampede);
    const std::size_t rank = number / files;
    const double whim = scattered(static_cast<double>(number * number + number * 3) + static_cast<double>(stampede.id));
    const double stagger = rank == 0 ? whim * 0.3 : (whim - 0.5) * 0.55;
    const double along = stampede.front() - stampede.drove.length * (static_cast<double>(rank) + 0.5 + stagger) /
                                                static_cast<double>(ranks_of(stampede));
    const double aside =
        stampede.lane.width() * ((static_cast<double>(number % files) + 0.5) / static_cast<double>(files) - 0.5);
    return {place_in(stampede.lane, along, aside + 4 * core::sin(stampede.age * 7 + whim * 40)) + Vec2{0, 14}, along,
            whim};
}

/// They clear whatever cannot be smashed.
double leap_at(const sim::Room& room, const sim::Lane& lane, Vec2 place) {
    double gap = leap_reach;
    for (const sim::Prop& prop : room.props) {
        const Vec2 offset = prop.area.clamp(place) - place;
        if (sim::is_avoided(prop) && std::abs(core::cross(offset, lane.direction())) < beast_width / 3) {
            gap = std::min(gap, core::length(offset));
        }
    }
    return leap_height * (1 - core::squared(gap / leap_reach));
}

class StampedeShow : public ZoneShow {
public:
    explicit StampedeShow(const Sprites& sprites) : sprites_(sprites) {
        for (const Side from : core::all_of<Side>()) {
            const std::string_view view = from == Side::north ? "front" : from == Side::south ? "back" : "side";
            for (std::size_t coat = 0; coat < coats; ++coat) {
                gallops_[from][coat] = sprites.frames(fmt::format("stampede/{}_{}_", view, coat));
            }
        }
    }

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        for (const sim::Event& event : events) {
            if (event.deed == sim::stampede_bell) {
                effects.wave(event.position, 70, hue::gold, Cause::world);
            } else if (event.deed == sim::stampede_run) {
                effects.debris(splinter_, event.position, platform::white, {12, 620, event.direction, 0.7},
                               Cause::world);
                effects.smoke(event.position, yard_dust, 40, {5, 380, event.direction, 1.2}, Cause::world);
                effects.screen.shake(0.75);
            } else if (event.deed == sim::stampede_trample) {
                effects.impact(event.position, 1.3, hue::bone, Cause::world);
                effects.drops(event.position, hue::blood, {8, 520, event.direction, 0.7});
                effects.spatter(event.position, event.direction, 1.3);
            }
        }
        for (const Stampede& stampede : world.stampedes) {
            if (world.phase == sim::Phase::playing) {
                raise_dust(stampede, effects);
            }
        }
    }

    void draw_ground(const ArenaFrame& frame) const override {
        for (const Stampede& latest : frame.world.stampedes) {
            const Stampede stampede = frame.in_frame(latest);
            draw_gate(frame, stampede, stampede.lane.from);
            draw_gate(frame, stampede, sim::opposite(stampede.lane.from));
            if (!frame.world.room().cleared) {
                draw_lane(frame, stampede);
            }
        }
    }

    void list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const override {
        for (std::size_t index = 0; index < frame.world.stampedes.size(); ++index) {
            const Stampede stampede = frame.in_frame(frame.world.stampedes[index]);
            for (std::size_t number = 0; number < files_of(stampede) * ranks_of(stampede); ++number) {
                const Beast beast = beast_of(stampede, number);
                if (presence_of(stampede, beast) > 0 && is_on_screen(frame, beast.place)) {
                    // One in the air passes before what it is leaping.
                    const double leap = leap_at(frame.world.room(), stampede.lane, beast.place);
                    things.push_back({Standing::Kind::zone, index * most_beasts + number, beast.place.y + leap,
                                      Rect::around(beast.place - Vec2{0, 26 + leap}, {34, 28})});
                }
            }
        }
    }

    void draw_standing(const ArenaFrame& frame, const Standing& thing) const override {
        const Stampede stampede = frame.in_frame(frame.world.stampedes[thing.index / most_beasts]);
        const sim::Lane& lane = stampede.lane;
        const Beast beast = beast_of(stampede, thing.index % most_beasts);
        const double presence = presence_of(stampede, beast);
        const auto in_the_gate = frame.painter.fade(saturate(presence * 2));
        const auto inside = frame.painter.clip(frame.world.room().bounds.inset(-sim::wall_depth));
        frame.art.draw_shadow(frame.painter, beast.place - Vec2{0, 3}, {lane.direction().x != 0 ? 36.0 : 22.0, 13});
        const Sprite pose =
            looped(staged(gallops_[lane.from], beast.whim), stampede.age * strides_a_second + beast.whim * 17);
        frame.painter.sprite(
            pose, beast.place - Vec2{0, leap_at(frame.world.room(), lane, beast.place)},
            {.scale = {lane.from == Side::east ? -1.0 : 1.0, 1}, .tint = platform::white.shaded(presence)});
    }

    /// The lane's edges again, so that no crowd or cover hides them.
    void draw_air(const ArenaFrame& frame) const override {
        for (const Stampede& latest : frame.world.stampedes) {
            const Stampede stampede = frame.in_frame(latest);
            if (!frame.world.room().cleared) {
                const auto faint = frame.painter.fade(0.4 + 0.6 * frame.clutter);
                draw_edges(frame, stampede, std::max(0.0, stampede.front()));
            }
            draw_bell(frame, stampede);
        }
    }

private:
    static constexpr std::size_t coats = 3;

    /// From 0, in the dark behind a gate, to 1 on the floor.
    static double presence_of(const Stampede& stampede, const Beast& beast) {
        return saturate(1 + std::min(beast.along, stampede.lane.length() - beast.along) / (gate_depth + 10));
    }

    void raise_dust(const Stampede& stampede, Effects& effects) const {
        const sim::Lane& lane = stampede.lane;
        const double aside = effects.random.spread(lane.width() / 2 - 8);
        if (!stampede.is_running()) {
            effects.screen.shake(0.4 * warned_share(stampede));
            if (effects.now_and_then(12 * warned_share(stampede))) {
                effects.smoke(place_in(lane, 0, aside), yard_dust, 18, {1, 200, lane.direction(), 0.5}, Cause::world);
            }
            return;
        }
        if (stampede.tail() >= lane.length()) {
            return;
        }
        effects.screen.shake(0.5);
        const Vec2 behind = place_in(lane, stampede.tail(), aside);
        if (stampede.tail() > 0 && effects.now_and_then(36)) {
            effects.smoke(behind, yard_dust, 28, {1, 150, lane.direction(), 1.4}, Cause::world);
            effects.fresh_stains.push_back(
                {print_, behind, core::angle_of(lane.direction()), 0.6, rgb(0x100804, 0.4), StainKind::soot});
        }
    }

    /// A hatch rolls open in the wall at each end. Eyes crowd the one that they will come through.
    void draw_gate(const ArenaFrame& frame, const Stampede& stampede, Side side) const {
        const sim::Lane& lane = stampede.lane;
        const double time_left = (lane.length() + 2 * sim::wall_depth - stampede.tail()) / stampede.drove.speed;
        const double open = eased_out(std::min(stampede.age, time_left * 2) / gate_time);
        const Wall wall{lane.area, side};
        const double depth = side == Side::north ? north_gate_height : gate_depth;
        const Rect mouth = wall.area(wall.half_length() * open, 0, depth);
        frame.painter.fill(mouth, rgb(0x080404));
        draw_inner_shade(frame.painter, mouth, -7, platform::black.faded(0.7 * open));
        for (int pair = 0; side == lane.from && !stampede.is_running() && pair < 1 + 5 * warned_share(stampede);
             ++pair) {
            const double along = (scattered(pair + 1) * 2 - 1) * (wall.half_length() - 14) * open;
            const double toss = 2 * core::sin(stampede.age * 15 + pair * 2);
            frame.painter.sprite(eyes_, wall.at(along, depth * (0.38 + 0.14 * (pair % 3))) + Vec2{0, toss});
        }
        for (const double hand : {-1.0, 1.0}) {
            const Vec2 foot = wall.at(hand * (wall.half_length() * open + 4), side == Side::north ? 0 : depth / 2);
            frame.painter.sprite(post_, foot + Vec2{0, side == Side::north ? 0.0 : 16.0},
                                 {.tint = platform::white.faded(saturate(open * 3))});
        }
    }

    /// It swings over the gate, or at the screen's edge when the gate is beyond it.
    void draw_bell(const ArenaFrame& frame, const Stampede& stampede) const {
        const sim::Lane& lane = stampede.lane;
        const Rect screen =
            Rect::spanning(frame.camera() + Vec2{34, 58}, frame.camera() + core::canvas_size - Vec2{34, 76});
        const Vec2 at = screen.clamp(place_in(lane, 6, 0) - Vec2{0, 22});
        const double shown = saturate(stampede.age / gate_time) *
                             saturate((core::dot(at - lane.gate(), lane.direction()) - stampede.front()) / 90);
        if (shown > 0) {
            const auto faint = frame.painter.fade(shown);
            frame.art.draw_glow(frame.painter, at + Vec2{0, 16}, 38, hue::gold.faded(0.35));
            frame.painter.sprite(bell_, at, {.angle = 0.6 * core::sin(stampede.age * 17)});
        }
    }

    /// Dashes that race the way the cattle will, from `start` to the far wall.
    static void draw_edges(const ArenaFrame& frame, const Stampede& stampede, double start) {
        const sim::Lane& lane = stampede.lane;
        if (start >= lane.length()) {
            return;
        }
        const Color colour = frame.options.hostile_colour();
        const double shift = std::fmod(stampede.age * 150, 2 * dash_length);
        for (const double hand : {-1.0, 1.0}) {
            const auto stroke = [&](double from, double to, double width, Color ink) {
                const auto at = [&](double along) {
                    return place_in(lane, std::clamp(along, start, lane.length()), hand * lane.width() / 2);
                };
                frame.painter.fill(Rect::spanning(at(from), at(to)).inset(-width / 2), ink);
            };
            stroke(start, lane.length(), 6, hostile_ink);
            stroke(start, lane.length(), 2, colour);
            for (int dash = static_cast<int>(start / (2 * dash_length)); dash * 2 * dash_length < lane.length();
                 ++dash) {
                const double along = dash * 2 * dash_length + shift;
                stroke(along - dash_length, along - 4, 2, platform::mix(colour, platform::white, 0.8));
            }
        }
    }

    /// Hoofprints run ahead of the cattle, and reach the far wall as the warning ends.
    void draw_lane(const ArenaFrame& frame, const Stampede& stampede) const {
        const sim::Lane& lane = stampede.lane;
        const double start = std::max(0.0, stampede.tail());
        const double filled = warned_share(stampede) * lane.length();
        const Color colour = frame.options.hostile_colour();
        const auto on_the_floor = frame.painter.clip(Shell{frame.world.room().bounds}.floor());
        frame.painter.fill(lane.stretch(std::max(start, filled), lane.length()), hostile_ink.faded(0.4));
        frame.painter.fill(lane.stretch(start, filled), platform::mix(hostile_ink, colour, 0.22).faded(0.6));
        const std::size_t files = files_of(stampede);
        const auto steps = static_cast<std::size_t>(lane.length() / print_gap);
        for (std::size_t print = 0; print < files * steps; ++print) {
            const std::size_t step = print / files;
            const double whim = scattered(static_cast<double>(print));
            const double along = (static_cast<double>(step) + 0.2 + 0.6 * whim) * print_gap;
            const double share =
                (static_cast<double>(print % files) + (step % 2 == 0 ? 0.34 : 0.66)) / static_cast<double>(files);
            const Vec2 at = place_in(lane, along, (share - 0.5) * lane.width());
            if (along > std::max(start, stampede.front()) && is_on_screen(frame, at)) {
                // Only the newest are bright, so that a hostile shot still stands out over the lane.
                const double fresh = stampede.is_running() ? 0 : saturate(1 - (filled - along) / 110);
                frame.painter.sprite(
                    print_, at,
                    {.angle = core::angle_of(lane.direction()),
                     .tint = along > filled
                                 ? colour.faded(0.16)
                                 : platform::mix(colour, platform::white, 0.6 * fresh).faded(0.4 + 0.6 * fresh)});
            }
        }
        draw_edges(frame, stampede, start);
    }

    const Sprites& sprites_;
    /// By the side that they come from.
    core::EnumMap<Side, std::array<std::vector<Sprite>, coats>> gallops_;
    Sprite print_ = sprites_.get("stampede/hoofprint");
    Sprite bell_ = sprites_.get("stampede/bell");
    Sprite eyes_ = sprites_.get("stampede/eyes");
    Sprite post_ = sprites_.get("stampede/gatepost");
    Sprite splinter_ = sprites_.get("room/breakable/wood/bit_0");
};

/// The rule only calls stampedes, which have a show in every room. This keeps their pictures at hand.
class StampedeRuleShow : public ZoneShow {
public:
    explicit StampedeRuleShow(const Sprites& sprites) : bell_(sprites.get("stampede/bell")) {}

    void draw_floor(const ArenaFrame& frame) const override { frame.painter.preload(bell_); }

private:
    Sprite bell_;
};

} // namespace

std::unique_ptr<ZoneShow> make_stampede_show(const Sprites& sprites) {
    return std::make_unique<StampedeShow>(sprites);
}

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::StampedeRule&) {
    return std::make_unique<StampedeRuleShow>(sprites);
}

} // namespace meatslicer::view
