#include "shot_traits.hpp"

#include "effect_art.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

using sim::Stat;

constexpr auto sources = std::to_array<std::pair<Stat, Trait>>({{Stat::ignite_chance, Trait::burn},
                                                                {Stat::homing, Trait::homing},
                                                                {Stat::pierce, Trait::pierce},
                                                                {Stat::chain, Trait::chain},
                                                                {Stat::chill_chance, Trait::chill},
                                                                {Stat::bounce, Trait::bounce},
                                                                {Stat::shards, Trait::shards},
                                                                {Stat::expiry_shards, Trait::shards},
                                                                {Stat::stun_chance, Trait::stun},
                                                                {Stat::stun_rating, Trait::stun},
                                                                {Stat::acid_chance, Trait::acid},
                                                                {Stat::mortar, Trait::mortar},
                                                                {Stat::bleed, Trait::bleed},
                                                                {Stat::pull_chance, Trait::pull}});

/// These stream behind a shot, side by side.
constexpr auto wakes = std::to_array<std::pair<Trait, Color>>(
    {{Trait::burn, hue::fire}, {Trait::chill, hue::frost}, {Trait::acid, hue::bile}, {Trait::bleed, hue::gore}});

constexpr double loops_a_second = 5;
/// A swollen shot outgrows what it wears.
constexpr double largest_scale = 1.25;
constexpr double wake_opacity = 0.85;

} // namespace

Traits::Traits(const sim::Player& player) {
    for (const auto& [stat, trait] : sources) {
        if (player.stat(stat) > 0) {
            held_.set(static_cast<std::size_t>(trait));
        }
    }
}

Traits Traits::some(int most, double turn) const {
    const int all = count();
    const int first = static_cast<int>(turn * all);
    Traits chosen = *this;
    int place = 0;
    for (const Trait trait : core::all_of<Trait>()) {
        if (has(trait) && (place++ + all - first) % all >= most) {
            chosen.remove(trait);
        }
    }
    return chosen;
}

std::optional<Color> Traits::colour() const {
    for (const auto& [trait, colour] : wakes) {
        if (has(trait)) {
            return colour;
        }
    }
    return has(Trait::chain) ? std::optional(hue::nerve) : std::nullopt;
}

TraitArt::TraitArt(const Sprites& sprites) {
    for (const Trait trait : core::all_of<Trait>()) {
        frames_[trait] = sprites.frames(fmt::format("fx/trait/{}_", core::name_of(trait)));
    }
}

void TraitArt::draw(Painter& painter, Trait trait, const ShotPose& pose, double ahead, double turn) const {
    // Stars and bombs stay upright.
    const bool turns = trait != Trait::stun && trait != Trait::mortar;
    painter.sprite(
        looped(frames_[trait], pose.age * loops_a_second), pose.at + core::heading(pose.heading) * (ahead * pose.scale),
        {.angle = turns ? pose.heading + turn : 0, .scale = both(std::min(pose.scale, turns ? largest_scale : 1.1))});
}

void TraitArt::draw_wakes(Painter& painter, const Traits& traits, const ShotPose& pose) const {
    constexpr double wake_gap = 3.4;
    const auto streams = std::ranges::count_if(wakes, [&](const auto& wake) { return traits.has(wake.first); });
    double aside = wake_gap * static_cast<double>(1 - streams) / 2;
    const auto faint = painter.fade(wake_opacity);
    for (const auto& [trait, colour] : wakes) {
        if (traits.has(trait)) {
            ShotPose stream = pose;
            stream.at += core::right_of(core::heading(pose.heading)) * aside;
            draw(painter, trait, stream, -0.75 * pose.reach);
            aside += wake_gap;
        }
    }
}

void TraitArt::draw_under(Painter& painter, const Traits& traits, const ShotPose& pose) const {
    if (traits.has(Trait::pull)) {
        const double lean = traits.has(Trait::bounce) ? 0.6 : 0;
        draw(painter, Trait::pull, pose, 2 - pose.reach, lean + 0.2 * core::sin(pose.age * 24));
    }
    if (traits.has(Trait::bounce)) {
        draw(painter, Trait::bounce, pose, 1 - pose.reach);
    }
    if (traits.has(Trait::shards)) {
        draw(painter, Trait::shards, pose, 0.2 * pose.reach);
    }
}

void TraitArt::draw_over(Painter& painter, const Traits& traits, const ShotPose& pose) const {
    // In reaches ahead of the shot's middle.
    constexpr auto places = std::to_array<std::pair<Trait, double>>(
        {{Trait::pierce, 0.62}, {Trait::mortar, -1.05}, {Trait::homing, -0.55}, {Trait::chain, 0}, {Trait::stun, 0}});
    for (const auto& [trait, place] : places) {
        if (traits.has(trait)) {
            draw(painter, trait, pose, place * pose.reach);
        }
    }
}

} // namespace meatslicer::view
