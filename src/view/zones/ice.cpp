#include "meatslicer/sim/zones/cold_staff.hpp"
#include "zone_shows.hpp"

namespace meatslicer::view {
namespace {

constexpr Color fog_colour = rgb(0xc8e4f4, 0.3);
constexpr Color vapour = rgb(0xd8f4ff, 0.4);
constexpr Color scratch_colour = rgb(0xc8f0ff, 0.2);
constexpr int banks_a_screen = 15;
/// Fog parts for whoever comes this near, at up to this speed.
constexpr double parting_reach = 120;
constexpr double parting_speed = 70;
/// How far beyond the walls a bank goes before it comes round again.
constexpr double fog_margin = 100;
constexpr Vec2 feet{0, 19};

struct FogBank {
    Vec2 position;
    Vec2 previous;
    double drift = 0;
};

/// The fog lies on the floor under all else, so it can hide nothing.
class IceShow : public ZoneShow {
public:
    IceShow(const Sprites& sprites, const sim::IceRule& rule)
        : sprites_(sprites), blast_radius_(rule.blast_radius), recharge_(rule.recharge) {}

    void update(const sim::World& world, const sim::Content& content, const sim::Events& events,
                Effects& effects) override {
        for (const sim::Event& event : events) {
            react(event, effects);
        }
        if (fog_.empty()) {
            gather_fog(world.room().bounds, effects);
        }
        if (world.phase != sim::Phase::playing) {
            return;
        }
        roll_fog(world);
        for (const sim::Player& player : world.players) {
            if (player.is_standing()) {
                score_ice(world, player, effects);
            }
        }
        for (const sim::Enemy& enemy : world.enemies) {
            if (enemy.stance == sim::Stance::rushing) {
                score_ice(world, enemy, effects);
            } else if (sim::is_lurking(content, enemy) && effects.now_and_then(1.6)) {
                effects.smoke(enemy.position - Vec2{0, 12}, vapour, 9, {2, 70, {0, -1}, 0.9}, Cause::world);
            }
        }
    }

    void draw_floor(const ArenaFrame& frame) const override {
        const auto on_the_floor = frame.painter.clip(frame.world.room().bounds);
        const Rect seen = Rect::spanning(frame.camera(), frame.camera() + core::canvas_size).inset(-fog_margin);
        for (std::size_t index = 0; index < fog_.size(); ++index) {
            if (seen.contains(fog_[index].position)) {
                frame.painter.sprite(banks_[index % banks_.size()], frame.place(fog_[index]), {.tint = fog_colour});
            }
        }
        for_each_chiller(frame, [&](std::size_t, const sim::Chiller& chiller, Vec2 at) {
            if (chiller.recharge <= 0 && !frame.world.room().cleared) {
                draw_reach(frame, at);
            }
        });
    }

    void list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const override {
        for_each_chiller(frame, [&](std::size_t index, const sim::Chiller&, Vec2 at) {
            things.push_back({Standing::Kind::zone, index, at.y + sim::chiller_radius,
                              Rect::around(at - Vec2{0, 14}, {sim::chiller_radius, 32})});
        });
    }

    void draw_standing(const ArenaFrame& frame, const Standing& thing) const override {
        for_each_chiller(frame, [&](std::size_t index, const sim::Chiller& chiller, Vec2 at) {
            if (index != thing.index) {
                return;
            }
            const double charge = saturate(1 - chiller.recharge / recharge_);
            const double shudder = 3 * saturate(1 - (recharge_ - chiller.recharge) * 2.5);
            const Vec2 foot = at + Vec2{std::round(shudder * core::sin(frame.seconds() * 70)), 6};
            // The last picture is kept for one that is ready.
            frame.painter.sprite(chiller.recharge <= 0 ? chillers_.back() : staged(chillers_, charge * 0.79), foot);
            if (chiller.recharge <= 0) {
                frame.art.draw_glow(frame.painter, foot - Vec2{0, 9}, 24,
                                    hue::frost.faded(0.2 + 0.2 * pulse(frame.seconds(), 1)));
            }
        });
    }

private:
    template <class Visitor>
    static void for_each_chiller(const ArenaFrame& frame, Visitor visit) {
        const auto* state = std::get_if<sim::IceState>(&frame.world.rule);
        for (std::size_t index = 0; state != nullptr && index < state->chillers.size(); ++index) {
            if (const sim::Body* body = sim::body_of(frame.world.room(), state->chillers[index])) {
                visit(index, state->chillers[index], body->position);
            }
        }
    }

    /// A pale hoop with snowflakes in it, so that it is not taken for a warning.
    void draw_reach(const ArenaFrame& frame, Vec2 at) const {
        constexpr int flakes = 8;
        constexpr double step = core::tau / flakes;
        for (int flake = 0; flake < flakes; ++flake) {
            const double turn = step * flake + frame.seconds() * 0.08;
            draw_hoop(frame.painter, at, blast_radius_, 2, hue::frost.faded(0.3), turn + step * 0.1, step * 0.8);
            frame.painter.sprite(frame.art.snowflake, at + core::heading(turn) * blast_radius_,
                                 {.scale = both(0.8), .tint = hue::frost.faded(0.55)});
        }
    }

    static void react(const sim::Event& event, Effects& effects) {
        if (event.deed == sim::chiller_blast) {
            effects.wave(event.position, event.radius, hue::frost, Cause::world);
            effects.light(event.position, event.radius * 1.2, hue::frost.faded(0.5), 0.5, Cause::world);
            for (int jet = 0; jet < 14; ++jet) {
                effects.scatter({.sprite = effects.any(effects.art.smoke),
                                 .position = event.position,
                                 .life = 0.7,
                                 .size = 0.6,
                                 .end_size = 1.8,
                                 .drag = 0.08,
                                 .colour = vapour,
                                 .plane = Plane::ground,
                                 .cause = Cause::world},
                                {1, event.radius * 5.5, core::heading(core::tau * jet / 14), 0.1});
            }
            effects.motes(effects.art.snowflake, event.position, event.radius * 0.8, platform::white, 16, Cause::world);
            effects.screen.shake(0.5);
        } else if (event.deed == sim::chiller_ready) {
            effects.glint(event.position, 1, hue::frost, Cause::world);
        } else if (event.deed == sim::ice_skid) {
            effects.sparks(event.position + feet, platform::white, {9, 330, event.direction, 0.7}, Cause::world);
            effects.smoke(event.position + feet, vapour, 11, {3, 220, event.direction, 0.6}, Cause::world);
        }
    }

    template <class Walker>
    void score_ice(const sim::World& world, const Walker& walker, Effects& effects) const {
        constexpr double least_stride = 1.5;
        constexpr double longest_stride = 12;
        const Vec2 stride = walker.position - walker.previous;
        const double length = core::length(stride);
        if (world.play_ticks % 2 == 0 && length > least_stride && length < longest_stride &&
            world.room().grip_at(walker.position) < 1) {
            effects.particles.add({.sprite = scratch_,
                                   .position = walker.position + feet,
                                   .life = 1,
                                   .angle = core::angle_of(stride),
                                   .colour = scratch_colour,
                                   .plane = Plane::ground,
                                   .cause = Cause::world});
        }
    }

    void gather_fog(const Rect& bounds, Effects& effects) {
        const double screens = bounds.width() * bounds.height() / (core::canvas_size.x * core::canvas_size.y);
        for (int bank = 0; bank < banks_a_screen * screens; ++bank) {
            const Vec2 at{effects.random.between(bounds.left, bounds.right),
                          core::lerp(bounds.top, bounds.bottom, scattered(bank))};
            fog_.push_back({at, at, effects.random.between(6, 20)});
        }
    }

    void roll_fog(const sim::World& world) {
        const Rect& bounds = world.room().bounds;
        for (FogBank& bank : fog_) {
            if (bank.position.x > bounds.right + fog_margin) {
                bank.position = {bounds.left - fog_margin,
                                 core::lerp(bounds.top, bounds.bottom, scattered(bank.position.y))};
            }
            bank.previous = bank.position;
            bank.position.x += bank.drift * sim::dt;
            for (const sim::Player& player : world.players) {
                const Vec2 away = bank.position - player.position;
                const double nearness = player.away ? 0 : saturate(1 - core::length(away) / parting_reach);
                bank.position += core::normalized(away) * (parting_speed * nearness * sim::dt);
            }
        }
    }

    const Sprites& sprites_;
    double blast_radius_;
    double recharge_;
    std::vector<FogBank> fog_;
    std::vector<Sprite> banks_ = sprites_.frames("ice/fog_");
    std::vector<Sprite> chillers_ = sprites_.frames("ice/chiller_");
    Sprite scratch_ = sprites_.get("ice/scratch");
};

} // namespace

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::IceRule& rule) {
    return std::make_unique<IceShow>(sprites, rule);
}

} // namespace meatslicer::view
