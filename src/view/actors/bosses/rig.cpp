#include "view/actors/bosses/rig.hpp"

#include "view/effects/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using core::pi;
using Role = Piece::Role;

constexpr double wounded_below = 0.7;
constexpr double blink_interval = 3.1;
constexpr double blink_time = 0.13;
constexpr Vec2 eye_travel{2.2, 1.5};
/// A strike's pose holds for the first part of its time.
constexpr double strike_hold = 1.7;

double held(double strike) {
    return smoothed(strike * strike_hold);
}

} // namespace

Key blend(Key rest, std::initializer_list<Weighted> poses) {
    for (const auto& [share, key] : poses) {
        rest = {core::lerp(rest.at, key.at, share), core::lerp(rest.angle, key.angle, share),
                core::lerp(rest.stretch, key.stretch, share), core::lerp(rest.swell, key.swell, share)};
    }
    return rest;
}

Joint Joint::moved(Vec2 offset, double turn) const {
    return {at + core::rotated({offset.x * scale.x, offset.y * scale.y}, angle), angle + turn * side(), scale};
}

Joint Joint::posed(const Key& key) const {
    Joint joint = moved(key.at, key.angle).sized(1 + key.swell);
    joint.scale = {joint.scale.x * (1 - 0.7 * key.stretch), joint.scale.y * (1 + key.stretch)};
    return joint;
}

Joint Joint::spun(double turn) const {
    const double size = std::sqrt(std::abs(scale.x * scale.y));
    return {at, turn * side(), {size * side(), size}};
}

Joint Rig::stand(double art_radius, double floor_y, double half_width) {
    const double scale = body.radius / art_radius;
    feet = floor_y * scale;
    footprint = half_width * scale;
    return Joint{motion.at - Vec2{0, motion.height}}.sized(scale);
}

Joint Rig::trunk(const Joint& ground, const Key& key) const {
    const double jolt = core::squared(motion.flinch);
    const double tremble = 1.3 * core::squared(wind()) + 1.6 * roar() + 3 * motion.dying;
    const double breath = sway(fight.enraged ? 7 : 3);
    Key moving = blend(key, {{roar(), {{0, -3}, 0, 0.07}}, {motion.asleep, {{0, 4}, 0, -0.1}}});
    moving.at += Vec2{sway(83), sway(71)} * tremble + motion.blow * (3.5 * jolt);
    moving.at += Vec2{waddle.x * stride() + 9 * motion.drift.x,
                      waddle.y * (0.5 - std::abs(stride())) - breath + 12 * motion.dying};
    moving.angle += 0.2 * motion.drift.x + 0.12 * motion.dying * sway(24);
    moving.stretch += 0.012 * breath - 0.06 * jolt + motion.dying * (0.08 * sway(34) - 0.08);
    moving.swell += 0.12 * core::squared(motion.dying);
    // It squashes toward the floor, not toward its middle.
    moving.at.y -= moving.stretch * 36;
    return ground.posed(moving);
}

Piece& Rig::put(std::string_view part, const Joint& joint, Role role) {
    const std::string name = fmt::format("boss/{}/{}", art, part);
    auto sprite = fight.enraged ? sprites.find(name + "_enraged") : std::nullopt;
    if (!sprite && (fight.enraged || body.hp < body.max_hp * wounded_below)) {
        sprite = sprites.find(name + "_wounded");
    }
    pieces.push_back({sprite ? *sprite : sprites.get(name), joint.at, joint.angle, joint.scale, {}, role});
    return pieces.back();
}

void Rig::put_frame(std::string_view part, int count, double progress, const Joint& joint) {
    put(fmt::format("{}_{}", part, static_cast<int>(progress) % count), joint);
}

void Rig::put_head(const Joint& joint, bool shouts, bool shut, std::string_view part) {
    const bool blinks = !is_roused() && std::fmod(motion.time, blink_interval) > blink_interval - blink_time;
    const Vec2 look{aim(joint).x * eye_travel.x, aim(joint).y * eye_travel.y};
    put(fmt::format("{}_eyes{}", part, shut || blinks ? "_shut" : ""), joint.moved(look), Role::mass).shines = true;
    put(fmt::format("{}{}", part, shouts ? "_open" : ""), joint, Role::mass);
}

void Rig::put_bone(std::string_view part, const Joint& from, Vec2 to, double length) {
    put(part, {from.at, core::angle_of(to - from.at) - pi / 2, {from.scale.x, core::distance(from.at, to) / length}});
}

void Rig::put_limb(const Limb& limb, const Joint& shoulder, Vec2 hand, double bend) {
    const Vec2 half = (hand - shoulder.at) / 2;
    const double slack = core::squared(limb.bone * shoulder.scale.y) - core::length_squared(half);
    const Vec2 outward = core::right_of(core::normalized(half)) * (-bend * shoulder.side());
    const Joint elbow{shoulder.at + half + outward * std::sqrt(std::max(0.0, slack)), 0, shoulder.scale};
    put_bone(limb.upper, shoulder, elbow.at, limb.bone);
    put_bone(limb.lower, elbow, hand, limb.bone);
}

void Rig::put_arm(const Limb& limb, const Joint& shoulder, Vec2 hand) {
    // The elbow swings through as the hand passes this far over the shoulder.
    constexpr double turning_height = 12;
    constexpr double turning_span = 14;
    put_limb(limb, shoulder, hand, std::clamp((hand.y - shoulder.at.y + turning_height) / turning_span, -1.0, 1.0));
}

void Rig::put_legs(std::string_view part, const Joint& ground, Vec2 sole, double phase) {
    for (const Joint& flank : ground.sides()) {
        put_leg(part, flank, sole, 0, phase);
    }
}

void Rig::put_leg(std::string_view part, const Joint& flank, Vec2 sole, double turn, double phase) {
    put(part, flank.moved(sole + step(flank, phase), turn));
}

void Rig::put_smoke(const Joint& stack, platform::Color colour, double force) {
    constexpr int puffs = 3;
    const platform::Sprite sprite = sprites.get("boss/puff");
    for (int puff = 0; puff < puffs; ++puff) {
        const double age = std::fmod(motion.spin * 0.7 + (puff + 0.25 * stack.side() + 1) / puffs, 1.0);
        const Vec2 at = stack.moved({3 * age * sway(2, puff), -age * (20 + 16 * force)}).at - motion.drift * (50 * age);
        const double size = (0.4 + 0.5 * age) * (1 + 0.5 * force);
        const double opacity = std::min(age * 8, 1 - age) * (0.6 + 0.4 * force);
        pieces.push_back({sprite, at, 0, {size, size}, colour.faded(opacity), Role::vapour});
    }
}

void Rig::put_flame(const Joint& stack, double force) {
    const double size = force * (1 + 0.2 * sway(37, stack.at.x));
    const Vec2 scale{std::sqrt(force) * (sway(29, stack.side()) < 0 ? -1 : 1), size};
    pieces.push_back({sprites.get("boss/flame"), stack.at, stack.angle, scale, {}, Role::vapour, true});
}

void Rig::put_stars(const Joint& crown) {
    constexpr int stars = 4;
    for (int star = 0; star < stars; ++star) {
        const Vec2 round = core::heading(motion.time * 5 + core::tau * star / stars);
        const double size = motion.winded * (0.9 + 0.2 * round.y);
        pieces.push_back({sprites.get("boss/star"),
                          crown.moved({34 * round.x, 9 * round.y}).at,
                          motion.time * 3,
                          {size, size},
                          platform::white.faded(motion.winded),
                          Role::vapour,
                          true});
    }
}

double Rig::strike(BossMove move) const {
    return held(motion.strike[move]);
}

double Rig::loosing(BossMove move) const {
    return std::max(strike(move), stream(move));
}

double Rig::doing(BossMove move) const {
    return std::max(wind(move), loosing(move));
}

double Rig::slack() const {
    return std::max(motion.winded, motion.asleep);
}

double Rig::wind() const {
    return std::ranges::max(motion.wind.values);
}

double Rig::strike() const {
    return held(std::ranges::max(motion.strike.values));
}

double Rig::roar() const {
    // A tell must show through it.
    return std::max({motion.roar, held(motion.shock), motion.changing}) * (1 - wind());
}

bool Rig::is_roused() const {
    return std::max({wind(), strike(), roar(), motion.dashing, motion.streaming}) > 0.3;
}

double Rig::sway(double rate, double phase) const {
    return std::sin(motion.time * rate + phase);
}

double Rig::stride(double phase) const {
    return std::sin(motion.gait + phase) * motion.walking;
}

Vec2 Rig::step(const Joint& flank, double phase) const {
    constexpr double lift = 9;
    constexpr double reach = 5;
    const double own = phase + (flank.side() > 0 ? pi : 0);
    const Vec2 way = core::normalized(motion.drift) * (-reach * stride(own + pi / 2));
    return {way.x * flank.side(), way.y / 2 - lift * std::max(0.0, stride(own))};
}

double Rig::pointing(const Joint& joint) const {
    // From straight across the body, over the top and round.
    return core::wrap_angle(core::angle_of(aim(joint))) + pi / 2;
}

Vec2 Rig::turn(const Joint& joint, double nearness) const {
    return Vec2{aim(joint).x, aim(joint).y * 0.45} * nearness;
}

std::vector<const sim::Hazard*> Rig::beams() const {
    std::vector<const sim::Hazard*> found;
    for (const sim::Hazard& hazard : world.hazards) {
        if (hazard.attacker.how == sim::HarmKind::beam) {
            found.push_back(&hazard);
        }
    }
    return found;
}

} // namespace meatslicer::view::bosses
