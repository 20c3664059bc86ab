#include "view/effects/cones.hpp"
#include "view/world/walls.hpp"
#include "zone_shows.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view {
namespace {

using sim::GreasePatch;

constexpr Color grease_edge = rgb(0x241404);
constexpr Color grease_lip = rgb(0xe0b050);
constexpr Color grease_body = rgb(0x6c4010);
constexpr Color burnt_fat = rgb(0x1c0616);
constexpr double landing_time = 0.14;
constexpr double seeping_time = 0.8;
constexpr double drying_time = 1;
/// How much of its flame a patch shows before it can hurt.
constexpr double warning_height = 0.4;

/// From 0 to 1, and its own.
double whim_of(const GreasePatch& patch) {
    return scattered(std::round(patch.position.x) * 0.37 + std::round(patch.position.y) * 0.71);
}

/// A patch that has caught is always whole, since it then shows where the harm will be.
double size_of(const GreasePatch& patch, const sim::Blaze& blaze) {
    if (patch.has_caught()) {
        return 1;
    }
    return patch.seeps ? eased_out(patch.age / seeping_time)
                       : eased_out(patch.age / landing_time) * eased_out((blaze.keeps - patch.age) / drying_time);
}

auto all(Color colour) {
    return [colour](const GreasePatch&) { return colour; };
}

class GreaseShow : public ZoneShow {
public:
    explicit GreaseShow(const Sprites& sprites) : sprites_(sprites) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        for (const sim::Event& event : events) {
            if (event.deed == sim::grease_caught) {
                effects.sparks(event.position, hue::spark, {8, 280}, Cause::world);
            }
        }
        if (world.phase != sim::Phase::playing) {
            return;
        }
        const sim::Blaze& blaze = world.grease.blaze;
        for (const GreasePatch& patch : world.grease.patches) {
            const bool is_going_out = patch.lit && *patch.lit + sim::dt >= blaze.warning + blaze.life;
            if (is_going_out && effects.random.chance(0.4)) {
                effects.smoke(patch.position, hue::smoke, 20, {1, 30}, Cause::world);
                effects.fresh_stains.push_back({effects.art.scorch, patch.position, effects.any_angle(), 0.7,
                                                rgb(0x0a0606, 0.22), StainKind::soot});
            } else if (!patch.seeps && patch.age > 0 && patch.age <= sim::dt && effects.random.chance(0.3)) {
                effects.drops(patch.position, grease_lip, {2, 150}, Cause::world);
            }
        }
    }

    /// Coat by coat, so that patches that touch are one slick with one edge.
    void draw_floor(const ArenaFrame& frame) const override {
        const auto on_the_floor = frame.painter.clip(Shell{frame.world.room().bounds}.floor());
        const auto is_unlit = [](const GreasePatch& patch) { return !patch.has_caught(); };
        coat(frame, is_unlit, 1.5, {}, all(grease_edge));
        coat(frame, is_unlit, 0, {}, all(grease_lip));
        coat(frame, is_unlit, -1, {0.8, 1.3}, all(grease_body));
        for_each_patch(frame, is_unlit, [&](const GreasePatch& patch, double size) {
            const double way = scattered(whim_of(patch) * 31) < 0.5 ? -1 : 1;
            frame.painter.sprite(looped(sheens_, whim_of(patch) * 7), patch.position, {.scale = {size * way, size}});
        });
    }

    void draw_ground(const ArenaFrame& frame) const override {
        const sim::Blaze& blaze = frame.world.grease.blaze;
        const Color hostile = frame.options.hostile_colour();
        const auto has_caught = [](const GreasePatch& patch) { return patch.has_caught(); };
        {
            const auto on_the_floor = frame.painter.clip(Shell{frame.world.room().bounds}.floor());
            coat(frame, has_caught, 3, {}, all(hostile_ink));
            coat(frame, has_caught, 1.5, {}, all(hostile));
            coat(frame, has_caught, -1, {}, [&](const GreasePatch& patch) {
                return platform::mix(grease_body, burnt_fat, 0.3 + 0.7 * warned_share(patch, blaze));
            });
        }
        const std::vector<Sprite>& flames = frame.options.colour_blind ? azure_flames_ : flames_;
        for_each_patch(frame, has_caught,
                       [&](const GreasePatch& patch, double) { draw_flames(frame, flames, patch, blaze); });
    }

private:
    static double warned_share(const GreasePatch& patch, const sim::Blaze& blaze) {
        return saturate(patch.lit.value_or(0) / std::max(sim::dt, blaze.warning));
    }

    template <class Test, class Draw>
    static void for_each_patch(const ArenaFrame& frame, Test test, Draw draw) {
        const Rect screen = whole_canvas.inset(-3 * sim::patch_radius);
        for (const GreasePatch& patch : frame.world.grease.patches) {
            const double size = size_of(patch, frame.world.grease.blaze);
            if (size > 0 && test(patch) && screen.contains(patch.position - frame.camera())) {
                draw(patch, size);
            }
        }
    }

    /// Patches that were laid one after another are joined by a band, so that a line has no beads.
    template <class Test, class Paint>
    void coat(const ArenaFrame& frame, Test test, double margin, Vec2 shift, Paint colour_of) const {
        const GreasePatch* last = nullptr;
        double last_size = 0;
        for_each_patch(frame, test, [&](const GreasePatch& patch, double size) {
            const double radius = sim::patch_radius + margin;
            const Color colour = colour_of(patch);
            if (last != nullptr && core::within(last->position, patch.position, 1.5 * sim::patch_radius)) {
                frame.painter.line(last->position + shift, patch.position + shift,
                                   2 * (radius - 1) * std::min(size, last_size), colour);
            }
            frame.painter.sprite(looped(blots_, whim_of(patch)), patch.position + shift,
                                 {.scale = both(size * radius / sim::patch_radius), .tint = colour});
            last = &patch;
            last_size = size;
        });
    }

    static void draw_flames(const ArenaFrame& frame, std::span<const Sprite> flames, const GreasePatch& patch,
                            const sim::Blaze& blaze) {
        const double burnt = patch.lit.value_or(0) - blaze.warning;
        const double height = burnt < 0 ? warning_height * core::lerp(0.5, 1, warned_share(patch, blaze))
                                        : eased_out(burnt / 0.12 + 0.2) * saturate((blaze.life - burnt) / 0.25 + 0.4);
        const double whim = whim_of(patch);
        const double own = scattered(whim * 50);
        frame.painter.sprite(looped(flames, frame.seconds() * 2.2 + own),
                             patch.position + Vec2{10 * own - 5, 4 + 12 * whim},
                             {.scale = Vec2{own < 0.5 ? 1.0 : -1.0, 1} * (height * (0.8 + 0.35 * own))});
    }

    const Sprites& sprites_;
    std::vector<Sprite> blots_ = sprites_.frames("grease/blot_");
    std::vector<Sprite> sheens_ = sprites_.frames("grease/sheen_");
    std::vector<Sprite> flames_ = sheet_flames(sprites_, false);
    std::vector<Sprite> azure_flames_ = sheet_flames(sprites_, true);
};

/// The braziers, whose own small fire is orange because it hurts nobody, and the smoke and embers in the air.
class BrazierShow : public ZoneShow {
public:
    BrazierShow(const Sprites& sprites, const sim::GreaseRule& rule)
        : sprites_(sprites), rekindles_in_(rule.rekindles_in) {}

    void update(const sim::World& world, const sim::Content&, const sim::Events& events, Effects& effects) override {
        for (const sim::Event& event : events) {
            const Vec2 bowl = event.position - Vec2{0, bowl_height};
            if (event.deed == sim::brazier_tipped) {
                effects.debris(coal_, bowl, platform::white, {10, 520, event.direction, 0.3}, Cause::world);
                effects.sparks(bowl, hue::fire, {14, 560, event.direction, 0.7}, Cause::world);
                effects.screen.shake(0.35);
            } else if (event.deed == sim::brazier_spat) {
                effects.debris(coal_, bowl, platform::white, {7, 170}, Cause::world);
                effects.sparks(bowl, hue::spark, {12, 380, {0, -1}, 0.9}, Cause::world);
            }
        }
        if (world.phase == sim::Phase::playing) {
            stir_air(world, effects);
        }
    }

    void draw_floor(const ArenaFrame& frame) const override {
        frame.painter.preload(blot_);
        for (const sim::Brazier& brazier : braziers_of(frame.world)) {
            const double flicker = 0.26 + 0.05 * pulse(frame.seconds() + brazier.position.x, 3.1);
            frame.art.draw_floor_light(frame.painter, brazier.position, 96,
                                       hue::fire.faded(flicker * heat_of(brazier)));
        }
    }

    void list_standing(const ArenaFrame& frame, std::vector<Standing>& things) const override {
        const std::span<const sim::Brazier> braziers = braziers_of(frame.world);
        for (std::size_t index = 0; index < braziers.size(); ++index) {
            const Vec2 at = braziers[index].position;
            things.push_back({Standing::Kind::zone, index, at.y + sim::brazier_radius,
                              Rect::around(at - Vec2{0, 8}, {sim::brazier_radius, sim::brazier_radius + 8})});
        }
    }

    /// Its basket swings over on its pivots, and rocks back empty.
    void draw_standing(const ArenaFrame& frame, const Standing& thing) const override {
        const sim::Brazier& brazier = braziers_of(frame.world)[thing.index];
        const double since = brazier.cold > 0 ? std::max(0.0, rekindles_in_ - brazier.cold - frame.lag()) : 0;
        const double swing = (brazier.tipped.x < 0 ? -2.6 : 2.6) * core::sin(since * 6) * std::exp(-2.2 * since);
        const double heat = heat_of(brazier);
        const Vec2 bowl = brazier.position - Vec2{0, bowl_height};
        frame.painter.sprite(stand_, brazier.position);
        frame.painter.sprite(cold_basket_, bowl, {.angle = swing});
        frame.painter.sprite(hot_basket_, bowl, {.angle = swing, .tint = platform::white.faded(heat)});
        for (int tongue = 0; brazier.cold == 0 && tongue < 3; ++tongue) {
            frame.painter.sprite(looped(frame.art.flames, frame.seconds() * 1.8 + scattered(tongue + bowl.x)),
                                 bowl + Vec2{tongue == 2 ? 0 : tongue * 14.0 - 7, tongue == 2 ? -14.0 : -13.0},
                                 {.scale = both(tongue == 2 ? 0.85 : 0.6)});
        }
    }

private:
    static constexpr double bowl_height = 11;

    static std::span<const sim::Brazier> braziers_of(const sim::World& world) {
        const auto* state = std::get_if<sim::GreaseState>(&world.rule);
        return state != nullptr ? state->braziers : std::span<const sim::Brazier>();
    }

    double heat_of(const sim::Brazier& brazier) const {
        return brazier.cold > 0 ? 0.6 * core::squared(saturate(1 - brazier.cold / std::max(sim::dt, rekindles_in_)))
                                : 1;
    }

    static void stir_air(const sim::World& world, Effects& effects) {
        const auto somewhere = [&] {
            const double x = effects.random.between(0, core::canvas_size.x);
            return world.camera.position + Vec2{x, effects.random.between(0, core::canvas_size.y)};
        };
        if (effects.now_and_then(9)) {
            const Vec2 at = somewhere();
            effects.particles.add({.sprite = effects.art.glow,
                                   .position = at,
                                   .velocity = {effects.random.between(4, 26), -34},
                                   .life = 2.2,
                                   .size = 0.1,
                                   .end_size = 0.04,
                                   .colour = hue::fire,
                                   .blend = Blend::add,
                                   .cause = Cause::world});
        }
    }

    const Sprites& sprites_;
    double rekindles_in_;
    Sprite stand_ = sprites_.get("brazier/stand");
    Sprite cold_basket_ = sprites_.get("brazier/cold");
    Sprite hot_basket_ = sprites_.get("brazier/hot");
    Sprite coal_ = sprites_.get("brazier/coal");
    Sprite blot_ = sprites_.get("grease/blot_0");
};

} // namespace

std::unique_ptr<ZoneShow> make_grease_show(const Sprites& sprites) {
    return std::make_unique<GreaseShow>(sprites);
}

std::unique_ptr<ZoneShow> show_for(const Sprites& sprites, const sim::GreaseRule& rule) {
    return std::make_unique<BrazierShow>(sprites, rule);
}

} // namespace meatslicer::view
