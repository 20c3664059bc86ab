#include "meatslicer/sim/queries.hpp"
#include "view/zones/office/arena.hpp"
#include "view/zones/zone_shows.hpp"

namespace meatslicer::view {
namespace {

constexpr double announcement_time = 1.3;
/// From which a candidate's tie comes down.
constexpr double tie_height = 46;

const sim::OfficeState* state_of(const sim::World& world) {
    return std::get_if<sim::OfficeState>(&world.rule);
}

class OfficeShow : public ZoneShow {
public:
    OfficeShow(const Sprites& sprites, const sim::OfficeRule& rule)
        : sprites_(sprites), notice_(rule.review.notice), arena_(sprites, rule) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        const Rect& bounds = world.room().bounds;
        for (const sim::Event& event : events) {
            if (event.deed == sim::office_named) {
                effects.wave(event.position, event.radius + 50, hue::gold, Cause::world);
                effects.text.say("UP FOR PROMOTION", event.position + Vec2{0, event.radius + 50}, hue::gold);
            } else if (event.deed == sim::office_fired) {
                effects.wave(event.position, event.radius, hue::health, Cause::world);
                effects.screen.shake(0.55);
                stationery_.throw_paper(effects, event.position, {26, event.radius * 3.6});
                Stationery::stamp(effects, fired_, event.position, bounds);
            } else if (event.deed == sim::office_promoted) {
                effects.sparks(event.position, hue::gold, {18, 420}, Cause::world);
                Stationery::stamp(effects, promoted_, event.position + Vec2{0, event.radius + 22}, bounds);
            }
        }
        if (const sim::OfficeState* state = state_of(world)) {
            arena_.update(world, *state, events, effects, stationery_);
        }
        stationery_.update(events, bounds, effects);
    }

    void draw_floor(const ArenaFrame& frame) const override {
        if (const sim::OfficeState* state = state_of(frame.world)) {
            arena_.draw_floor(frame, *state);
        }
    }

    void draw_ground(const ArenaFrame& frame) const override {
        if (const sim::OfficeState* state = state_of(frame.world)) {
            arena_.draw_ground(frame, *state);
            if (const sim::Enemy* candidate = sim::find_enemy(frame.world, state->review.candidate)) {
                frame.art.draw_floor_light(frame.painter, frame.place(*candidate) + Vec2{0, candidate->radius * 0.7},
                                           candidate->radius + 70, hue::gold.faded(0.55));
            }
        }
        // Under all that stands, so that a blizzard hides nobody.
        stationery_.draw(frame.painter, frame.world.phase == sim::Phase::playing ? frame.lag() : 0);
    }

    void draw_air(const ArenaFrame& frame) const override {
        if (const sim::OfficeState* state = state_of(frame.world)) {
            arena_.draw_air(frame, *state);
            if (const sim::Enemy* candidate = sim::find_enemy(frame.world, state->review.candidate)) {
                draw_candidate(frame, *candidate, state->review.left + frame.lag());
            }
        }
    }

private:
    /// A ring runs down as the tie is lowered onto it.
    void draw_candidate(const ArenaFrame& frame, const sim::Enemy& candidate, double left) const {
        const Vec2 at = frame.place(candidate);
        const double share = saturate(left / notice_);
        const double radius = candidate.radius + 16;
        draw_hoop(frame.painter, at, radius, 7, platform::black.faded(0.55));
        draw_hoop(frame.painter, at, radius, 2, hue::gold.faded(0.4 + 0.6 * (1 - share) * pulse(left, 3)));
        draw_hoop(frame.painter, at, radius, 4.5, hue::gold, -core::pi / 2, core::tau * share);
        frame.painter.sprite(tie_, at - Vec2{0, radius + 8 + tie_height * share},
                             {.angle = 0.25 * core::sin(left * 6), .scale = both(1.15)});
        const double age = notice_ - left;
        if (age < announcement_time) {
            const double side = at.x > frame.camera().x + core::canvas_size.x / 2 ? -1 : 1;
            const double size = eased_out(std::min(age, announcement_time - age) * 6) * (1 + 0.12 * pulse(age, 7));
            frame.painter.sprite(tannoy_, at + Vec2{side * (radius + 30), -radius},
                                 {.angle = -side * 0.4, .scale = Vec2{-side, 1} * size});
        }
    }

    const Sprites& sprites_;
    double notice_;
    OfficeArena arena_;
    Stationery stationery_{sprites_};
    Sprite tie_ = sprites_.get("office/necktie");
    Sprite tannoy_ = sprites_.get("office/tannoy");
    Sprite fired_ = sprites_.get("office/fired");
    Sprite promoted_ = sprites_.get("office/promoted");
};

} // namespace

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::OfficeRule& rule) {
    return std::make_unique<OfficeShow>(sprites, rule);
}

} // namespace meatslicer::view
