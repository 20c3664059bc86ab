#include "view/actors/bosses/rig.hpp"

#include <algorithm>

namespace meatslicer::view::bosses {
namespace {

constexpr Limb arm{"upper_arm", "forearm", 25};
constexpr platform::Color soot = platform::rgb(0x686060);
constexpr int plates = 4;

void put_arms(Rig& rig, const Joint& trunk, double reeling) {
    for (const Joint& flank : trunk.sides()) {
        const Joint fist = flank.posed(blend({{65, 27 + 5 * rig.stride(flank.side() * core::pi / 2)}, 0.1},
                                             {{rig.wind(BossMove::ring), {{86, -16}, -1.7}},
                                              {rig.strike(BossMove::ring), {{36, 10}, 1.4}},
                                              {rig.wind(BossMove::fires), {{48, -72}, -3.3, 0, 0.15}},
                                              {rig.strike(BossMove::fires), {{56, 50}, 0, 0, 0.25}},
                                              {rig.roar(), {{82, -46}, -2.9}},
                                              {reeling, {{82, 4 + 16 * flank.side() * rig.sway(16)}, -1}}}));
        const Joint shoulder = flank.moved({48, -20});
        // The elbow stays outside as the fist goes up.
        rig.put_limb(arm, shoulder, fist.at, std::clamp((fist.at.y - shoulder.at.y) / 20, -1.0, 1.0));
        rig.put("gauntlet", fist);
    }
}

} // namespace

template <>
void pose(Rig& rig, const sim::PlateFatherMind& mind) {
    const Joint ground = rig.stand(54, 76, 62);
    const double reeling = rig.motion.dying > 0 ? 0 : std::min(1.0, mind.staggered * 8);
    const double stoked = rig.wind(BossMove::ring);
    const double raised = rig.wind(BossMove::fires);
    const double slammed = rig.strike(BossMove::fires);
    const Joint trunk = rig.trunk(ground, blend({}, {{stoked, {.swell = 0.06}},
                                                     {rig.strike(BossMove::ring), {.stretch = -0.07}},
                                                     {raised, {{0, -2}, 0, 0.08}},
                                                     {slammed, {{0, 4}, 0, -0.13}},
                                                     {reeling, {{}, 0.16 * rig.sway(16)}}}));
    const double draught = std::max({stoked, slammed, rig.roar(), rig.fight.enraged ? 0.6 : 0});
    for (const Joint& flank : trunk.moved(rig.turn(trunk, -3)).sides()) {
        rig.put("chimney", flank.moved({42, -28}));
        rig.put_smoke(flank.moved({65, -77}), soot, draught);
        rig.put_flame(flank.moved({64, -73}, 0.4), draught);
    }
    rig.put_legs("leg", ground, {27, 75});
    rig.put("body", trunk, Piece::Role::mass);
    const Joint front = trunk.moved(rig.turn(trunk, 3));
    rig.put("furnace", front.posed({{0, 19}, 0, 0, 0.3 * stoked}), Piece::Role::mass).shines = true;
    // The pauldrons go first, and each pair from the left.
    const auto put_plates = [&](std::string_view part, int first, const Key& key) {
        for (const Joint& flank : front.sides()) {
            if (mind.plates_broken <= first + (flank.side() > 0 ? 1 : 0)) {
                rig.put(part, flank.posed(key), Piece::Role::armour);
            }
        }
    };
    put_plates("belly_plate", plates / 2, {{30 + 11 * stoked, 18}, -0.2 * stoked});
    put_arms(rig, trunk, reeling);
    put_plates("pauldron", 0, {{46, -26 - 3 * raised}, -0.3 * std::max(raised, rig.roar())});
    const Key head = blend({{0, -36}}, {{raised, {{0, -41}}},
                                        {std::max(slammed, rig.motion.asleep), {{0, -26}}},
                                        {reeling, {{0, -38}, 0.3 * rig.sway(16, -1)}}});
    rig.put_head(trunk.moved(rig.turn(trunk, 5)).posed(head), rig.is_roused(), reeling > 0.5);
}

} // namespace meatslicer::view::bosses
