#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>

namespace meatslicer::view::bosses {
namespace {

using core::pi;
using Role = Piece::Role;

constexpr Limb arm{"sleeve", "forearm", 22};
constexpr Limb boom{"boom", "ram", 32};
constexpr Vec2 shoulder{43, -18};
constexpr platform::Color steam = platform::rgb(0xf0f0e8);
constexpr double long_hand_reach = 300;

/// How far his new parts have unfolded, and how hard he shakes as they do.
struct Change {
    double grown = 1;
    double throes = 0;
};

Joint shaken_trunk(Rig& rig, const Joint& ground, const Change& change) {
    const Key shaken{{}, 0.1 * rig.sway(26), 0.07 * rig.sway(17)};
    return rig.trunk(ground, blend({}, {{rig.wind(BossMove::slam), {{0, -3}, 0, 0.08}},
                                        {rig.strike(BossMove::slam), {{0, 3}, 0, -0.12}},
                                        {rig.wind(BossMove::fan), {rig.turn(ground, 4), 0.1 * rig.motion.side}},
                                        {rig.strike(BossMove::fan), {rig.turn(ground, -6), -0.1 * rig.motion.side}},
                                        {rig.wind(BossMove::summon), {.swell = 0.08}},
                                        {rig.wind(BossMove::ring), {.swell = 0.07}},
                                        {rig.wind(BossMove::charge), {rig.turn(ground, -7) + Vec2{0, 3}, 0, -0.1}},
                                        {change.throes, shaken}}));
}

/// The bolt gun is on the side of his target, and the stamp on the other.
void put_man(Rig& rig, const Joint& ground, const Joint& trunk, const Change& change) {
    const double whistling = std::max(rig.wind(BossMove::summon), rig.strike(BossMove::summon));
    const double roaring = std::max({rig.roar(), change.throes, rig.wind(BossMove::hooks)});
    const double lowered = std::max({rig.wind(BossMove::charge), rig.motion.dashing, rig.motion.asleep});
    const double hauled = rig.strike(BossMove::hooks);
    const Joint ahead = trunk.facing(rig.motion.side);
    const Joint behind = trunk.facing(-rig.motion.side);
    rig.put_legs("leg", ground, {23, 75});
    rig.put("body", trunk, Role::mass);
    const Key head = blend(
        {{0, -34}},
        {{whistling, {{0, -37}, 0, -0.08, 0.16}}, {roaring, {{0, -38}, 0.07 * rig.sway(21)}}, {lowered, {{0, -21}}}});
    const Joint neck = trunk.moved(rig.turn(trunk, 5)).posed(head);
    const Joint stamp =
        behind.posed(blend({{62, 18 - 5 * rig.stride()}}, {{rig.wind(BossMove::slam), {{60, -66}, -0.3, 0, 0.3}},
                                                           {rig.strike(BossMove::slam), {{58, 40}, 0, -0.1, 0.3}},
                                                           {roaring, {{74, -48}, -2.4}},
                                                           {std::max(hauled, lowered), {{50, 26}, 0.5}}}));
    rig.put_arm(arm, behind.moved(shoulder), stamp.at);
    rig.put("stamp", stamp, Role::armour);
    const Vec2 levelled = Vec2{54, -6} + rig.aim(ahead) * 18;
    const Joint gun = ahead.posed(
        blend({{63, 14 + 5 * rig.stride()}, 0.45}, {{rig.wind(BossMove::fan), {levelled, rig.pointing(ahead), 0, 0.15}},
                                                    {rig.strike(BossMove::fan) * (1 - rig.wind(BossMove::fan)),
                                                     {levelled - rig.aim(ahead) * 16, rig.pointing(ahead) - 0.4}},
                                                    {roaring, {{72, -44}, 0.3}},
                                                    {std::max(hauled, lowered), {{52, 24}, 2.4}}}));
    rig.put_arm(arm, ahead.moved(shoulder), gun.at);
    rig.put_head(neck, rig.is_roused() && whistling<0.3, whistling> 0.5);
    const Joint whistle = neck.facing(-1).moved({17, 21});
    rig.put("whistle", whistle.sized(1.3 * whistling), Role::vapour);
    rig.put_smoke(whistle.moved({0, -4}, 1), steam.faded(whistling), 1);
    rig.put("bolt_gun", gun, Role::armour);
}

void put_saw(Rig& rig, const Joint& pivot, Vec2 hub, double bend) {
    rig.put("buzz_saw", Joint{hub, 0, pivot.scale}.spun(rig.motion.spin * 5));
    rig.put_limb(boom, pivot, hub, bend);
}

void put_gantry(Rig& rig, const Joint& trunk, const Change& change) {
    const double levelled = std::max(rig.wind(BossMove::charge), rig.motion.dashing);
    const double rattle = std::max(rig.wind(BossMove::hooks), rig.strike(BossMove::hooks));
    for (const Joint& flank : trunk.moved(rig.turn(trunk, -3)).sized(change.grown).sides()) {
        rig.put("chained_hook", flank.moved({57, -50}, 0.15 * rig.sway(3) - rattle * (1.5 + 0.4 * rig.sway(20))));
        rig.put("gantry", flank, Role::armour);
        rig.put_smoke(flank.moved({28, -90}), steam, std::max(levelled, rattle));
        const Key saw =
            blend({{78, -66 + 5 * rig.sway(2.6, flank.side())}}, {{rig.wind(BossMove::fan), {{56, -84}}},
                                                                  {rig.strike(BossMove::fan), {{98, -6}}},
                                                                  {levelled, {Vec2{76, 16} + rig.aim(flank) * 14}}});
        put_saw(rig, flank.moved({46, -24}), flank.moved(saw.at).at, -1);
    }
}

/// It stands on two of the booms, with saws for wheels, and rings its bells for each chime.
void put_clock(Rig& rig, const Joint& ground, const Joint& trunk, const Change& change) {
    const double ringing = std::max({rig.wind(BossMove::ring), rig.wind(BossMove::beam), rig.roar(), change.throes});
    const double hauling = rig.wind(BossMove::hooks);
    for (const Joint& flank : trunk.sides()) {
        const Joint wheel = ground.facing(flank.side()).moved(Vec2{46, 62} * change.grown);
        put_saw(rig, flank.moved({22, 14}), wheel.at, 1);
        rig.put("alarm_bell", flank.moved(Vec2{30, -48} * change.grown, 0.55 + 0.22 * ringing * rig.sway(45)));
        const Key saw = blend({{86, -22 + 6 * rig.sway(3, flank.side())}},
                              {{rig.wind(BossMove::slam), {{70, -70}}},
                               {rig.strike(BossMove::slam) * (1 - rig.wind(BossMove::slam)), {{84, 42}}},
                               {hauling, {{102, -34 + 5 * rig.sway(22)}}},
                               {rig.strike(BossMove::hooks), {{72, 20}}}});
        const Joint hub = flank.moved(saw.at * change.grown);
        rig.put("chained_hook", hub.moved({}, 0.2 * rig.sway(4)).sized(0.6 + 0.6 * hauling));
        put_saw(rig, flank.moved({40, -4}), hub.at, -1);
    }
    rig.put("cog", trunk.spun(rig.motion.spin * 0.4).sized(change.grown));
    rig.put("dial", trunk.spun(trunk.angle), Role::mass);
    const auto put_hand = [&](double angle, bool is_long) {
        rig.put("clock_hand", trunk.spun(angle).sized(is_long ? 1 : 0.8));
    };
    const std::vector<const sim::Hazard*> beams = rig.beams();
    for (const sim::Hazard* beam : beams) {
        put_hand(beam->angle + pi / 2, beam->length > long_hand_reach);
    }
    if (beams.empty()) {
        put_hand(std::floor(rig.motion.spin * 3) * pi / 6, true);
        put_hand(rig.motion.spin * 0.2 + 2, false);
    }
    rig.put_head(trunk.posed({rig.turn(trunk, 5) + Vec2{0, 3}, 0, 0, 0.15 * ringing}), rig.is_roused(), false, "skull");
}

} // namespace

template <>
void pose(Rig& rig, const sim::ForemanMind& mind) {
    constexpr double settling_time = 0.3;
    const Joint ground = rig.stand(52, mind.shift < 2 ? 76 : 80, 60);
    Change change;
    if (const auto* changing = std::get_if<sim::the_foreman::ChangingShift>(&mind.state)) {
        change = {1 - 0.6 * rig.motion.shock, std::min(1.0, changing->left / settling_time)};
    }
    const Joint trunk = shaken_trunk(rig, ground, change);
    if (mind.shift >= 2) {
        put_clock(rig, ground, {core::lerp(ground.at, trunk.at, 0.5), trunk.angle, trunk.scale}, change);
        return;
    }
    if (mind.shift == 1) {
        put_gantry(rig, trunk, change);
    }
    put_man(rig, ground, trunk, change);
}

} // namespace meatslicer::view::bosses
