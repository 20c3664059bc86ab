#include "zone_shows.hpp"

namespace meatslicer::view {
namespace {

using sim::MachineKind;
using sim::MachineStroke;

// A press's head: how tall it is, from how high it falls, and the ticks that it falls, rests and rises for.
constexpr double head_height = 26;
constexpr double drop_height = 96;
constexpr double falling_ticks = 7;
constexpr double resting_ticks = 9;
constexpr double rising_ticks = 12;
constexpr double jet_gap = 22;
constexpr Color tallow = rgb(0xe8d8a0);

/// From its blow to this frame: negative through its warning.
double ticks_since(const ArenaFrame& frame, const MachineStroke& stroke) {
    return sim::visit_ticks(frame.world) - stroke.due - (1 - frame.fraction);
}

double warned_share(const ArenaFrame& frame, const MachineStroke& stroke) {
    return saturate(1 + ticks_since(frame, stroke) / stroke.ticks_warned());
}

bool is_a_threat(const ArenaFrame& frame, const MachineStroke& stroke) {
    return !frame.world.room().cleared && ticks_since(frame, stroke) < stroke.ticks_harmful();
}

/// From 0, on its bed, to 1, out of sight.
double lift_of(const ArenaFrame& frame, const MachineStroke& stroke) {
    const double since = ticks_since(frame, stroke);
    return saturate(since < 0 ? -since / falling_ticks : (since - resting_ticks) / rising_ticks);
}

Rect picture_of(const ArenaFrame& frame, const MachineStroke& press) {
    const double up = lift_of(frame, press) * drop_height;
    return {press.area.left, press.area.top - head_height - up, press.area.right, press.area.bottom - up};
}

void draw_border(Painter& painter, const Rect& area, double width, Color colour) {
    draw_surround(painter, area.inset(-width / 2), area.inset(width / 2), colour);
}

/// Calls `visit(place, whim)` for each hole of a grate that is on the screen, from the top down.
template <class Visitor>
void for_each_jet(const ArenaFrame& frame, const Rect& grate, Visitor visit) {
    const Rect spine = grate.inset(grate.shorter_side() / 2);
    const int gaps = std::max(1, static_cast<int>((spine.width() + spine.height()) / jet_gap));
    for (int jet = 0; jet <= gaps; ++jet) {
        const Vec2 at = core::lerp({spine.left, spine.top}, Vec2{spine.right, spine.bottom}, 1.0 * jet / gaps);
        if (whole_canvas.inset(-jet_gap).contains(at - frame.camera())) {
            visit(at, scattered(jet));
        }
    }
}

class MachineShow : public ZoneShow {
public:
    explicit MachineShow(const Sprites& sprites) : sprites_(sprites) {}

    void update(const sim::World&, const sim::Content&, const sim::Events& events, Effects& effects) override {
        for (const sim::Event& event : events) {
            if (event.deed == sim::press_fell) {
                for (const sim::Side side : core::all_of<sim::Side>()) {
                    const Vec2 out = sim::outward(side);
                    effects.smoke(event.position + out * event.radius, hue::dust, 14, {1, 190, out}, Cause::world);
                    effects.drops(event.position + out * event.radius, tallow, {2, 320, out, 0.9}, Cause::world);
                }
                effects.screen.shake(0.4);
            } else if (event.deed == sim::press_flattened) {
                effects.bloodstain(event.position, event.radius * 2.2);
                effects.drops(event.position, hue::blood, {14, 900});
                effects.screen.shake(0.65);
            }
        }
    }

    void draw_ground(const ArenaFrame& frame) const override {
        for (const MachineStroke& stroke : frame.world.machine_strokes) {
            if (is_a_threat(frame, stroke)) {
                frame.painter.fill(stroke.area, hostile_ink.faded(0.4 + 0.35 * warned_share(frame, stroke)));
                stroke.kind == MachineKind::press ? draw_shadow_of_die(frame, stroke) : draw_simmer(frame, stroke);
                draw_edge(frame, stroke);
            }
        }
    }

    void list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const override {
        for (std::size_t index = 0; index < frame.world.machine_strokes.size(); ++index) {
            const MachineStroke& stroke = frame.world.machine_strokes[index];
            if (stroke.kind == MachineKind::press && lift_of(frame, stroke) < 1) {
                things.push_back({Standing::Kind::zone, index, stroke.area.bottom, picture_of(frame, stroke)});
            }
        }
    }

    void draw_standing(const ArenaFrame& frame, const Standing& thing) const override {
        const MachineStroke& press = frame.world.machine_strokes[thing.index];
        const Rect& picture = thing.picture;
        const auto out_of_the_dark = frame.painter.fade(saturate(1.3 - 1.6 * lift_of(frame, press)));
        frame.painter.stretch(head_, picture);
        frame.painter.sprite(ram_, picture.centre() - Vec2{0, head_height / 2});
    }

    /// The steam, and each edge again, so that no crowd or cover hides it.
    void draw_air(const ArenaFrame& frame) const override {
        for (const MachineStroke& stroke : frame.world.machine_strokes) {
            if (stroke.kind == MachineKind::steam && ticks_since(frame, stroke) >= 0) {
                draw_jets(frame, stroke);
            } else if (is_a_threat(frame, stroke) && ticks_since(frame, stroke) < 0) {
                const auto faint = frame.painter.fade(0.3 + 0.7 * frame.clutter);
                draw_edge(frame, stroke);
            }
        }
    }

private:
    /// It flashes on each beat of the warning.
    static void draw_edge(const ArenaFrame& frame, const MachineStroke& stroke) {
        const double beats = ticks_since(frame, stroke) / sim::ticks_per_beat;
        const double flash = 1 - eased_out(beats - std::floor(beats));
        draw_border(frame.painter, stroke.area.inset(1), 5, hostile_ink);
        draw_border(frame.painter, stroke.area.inset(1), 2,
                    platform::mix(frame.options.hostile_colour(), platform::white, 0.8 * flash));
    }

    /// The print of its teeth swells, and meets the edge as it lands.
    void draw_shadow_of_die(const ArenaFrame& frame, const MachineStroke& press) const {
        const double share = warned_share(frame, press);
        const Vec2 half = Vec2{press.area.width(), press.area.height()} * (0.49 * core::lerp(0.4, 1, share));
        frame.painter.stretch(die_, Rect::around(press.area.centre(), half),
                              frame.options.hostile_colour().faded(0.3 + 0.45 * share));
    }

    void draw_simmer(const ArenaFrame& frame, const MachineStroke& steam) const {
        const double share = warned_share(frame, steam);
        const Color colour = frame.options.hostile_colour().faded(0.35 + 0.45 * share);
        for_each_jet(frame, steam.area, [&](Vec2 at, double whim) {
            frame.painter.sprite(looped(jets_, frame.seconds() * 3 + whim), at + Vec2{0, 9 * share},
                                 {.scale = both(0.12 + 0.3 * share * (0.7 + 0.3 * whim)), .tint = colour});
        });
    }

    /// It turns white and thins away as soon as it is harmless.
    void draw_jets(const ArenaFrame& frame, const MachineStroke& steam) const {
        const double since = ticks_since(frame, steam);
        const double spent =
            saturate((since - steam.ticks_harmful()) / (MachineStroke::ticks_in_sight - steam.ticks_harmful()));
        const Color colour = is_a_threat(frame, steam)
                                 ? platform::mix(frame.options.hostile_colour(), platform::white, 0.55).faded(0.5)
                                 : platform::white.faded(0.4 * (1 - spent));
        const double width = steam.area.shorter_side() / std::max(1.0, sprites_.bounds(jets_.front()).width());
        for_each_jet(frame, steam.area, [&](Vec2 at, double whim) {
            const double height = eased_out(since / 5) * (0.8 + 0.3 * whim);
            frame.painter.sprite(looped(jets_, frame.seconds() * 5 + whim), at + Vec2{0, 14 - 16 * spent},
                                 {.scale = {whim < 0.5 ? width : -width, height}, .tint = colour});
        });
    }

    const Sprites& sprites_;
    Sprite head_ = sprites_.get("machine/press_head");
    Sprite ram_ = sprites_.get("machine/ram");
    Sprite die_ = sprites_.get("machine/die_print");
    std::vector<Sprite> jets_ = sprites_.frames("machine/jet_");
};

} // namespace

std::unique_ptr<ZoneShow> make_machine_show(const Sprites& sprites) {
    return std::make_unique<MachineShow>(sprites);
}

} // namespace meatslicer::view
