#include "view/actors/bosses/rig.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

// The bosses that are mostly steel.
namespace meatslicer::view::bosses {
namespace {

using core::pi;
using core::tau;
using sim::BossMove;

std::string frame_of(std::string_view part, double progress, int frames) {
    return fmt::format("{}_{}", part, static_cast<int>(std::fmod(progress, frames)));
}

/// The same number of links whatever its length, so that the pieces can be blended between ticks.
void put_chain(Rig& rig, Vec2 from, Vec2 to) {
    constexpr int links = 7;
    constexpr double link_length = 10;
    const double stretch = core::distance(from, to) / (links * link_length);
    for (int link = 0; link < links; ++link) {
        const Joint joint{core::lerp(from, to, (link + 0.5) / links), core::angle_of(to - from)};
        rig.put("link", joint, {stretch, 1});
    }
}

void put_turned_beams(Rig& rig, const Joint& hub, std::string_view part, double art_length = 0) {
    for (const sim::Hazard& hazard : rig.world.hazards) {
        if (hazard.attacker.how == sim::HarmKind::beam) {
            rig.put(part, hub.facing(hazard.angle), {hazard.length < art_length ? 0.8 : 1, 1});
        }
    }
}

void pose_man(Rig& rig, const Joint& root) {
    const double aiming = std::max(rig.wind(BossMove::fan), rig.strike(BossMove::fan));
    const double raised = rig.wind(BossMove::slam);
    const double roar = std::max({rig.wind(BossMove::summon), rig.wind(BossMove::hooks), rig.motion.shock});
    const double swing = 0.16 * rig.stride();
    const auto [left, right] = root.turned(0.08 * rig.stride() + 0.22 * raised).sides();
    const double kick = 9 * rig.strike(BossMove::fan);
    rig.put("gun_arm", right.moved({2 - kick, 42}, 0.15 + swing - 0.45 * aiming + 0.7 * roar).sized(1.2)).loose = true;
    const double stamp = 0.15 - swing + 0.7 * (raised + roar) - 0.6 * rig.strike(BossMove::slam);
    rig.put("stamp_arm", left.moved({2, 42}, stamp).sized(1.2 + 0.25 * raised)).loose = true;
    rig.put("body", right, {1 + 0.02 * rig.sway(2.5) + 0.08 * roar, 1});
    rig.put_head(root.moved({13 - 4 * roar, 0}, -0.06 * rig.stride()).sized(1.2));
}

void pose_gantry(Rig& rig, const Joint& root) {
    const double levelled = rig.fight.dash_left > 0 ? 1 : rig.wind(BossMove::charge);
    const double flung = std::max(rig.wind(BossMove::fan), rig.wind(BossMove::hooks));
    for (const Joint& flank : root.sides()) {
        for (int boom = 0; boom < 2; ++boom) {
            const double rest = 0.55 + 1.15 * boom + 0.15 * rig.sway(2.6, boom * 2 + flank.side);
            const Joint pivot = flank.moved({-27, 44}, rest * (1 - 0.6 * levelled) + 0.45 * flung - 0.4 * rig.strike());
            rig.put("buzz_saw", pivot.moved({56, 0}, rig.motion.spin * 6));
            rig.put("boom", pivot);
        }
    }
    pose_man(rig, root);
    rig.put("gantry", root).loose = true;
}

void pose_clock(Rig& rig, const Joint& root) {
    const Joint upright = root.facing(0);
    const double beat = 0.02 * rig.sway(rig.fight.enraged ? 12 : 6) + 0.07 * rig.strike();
    for (int index = 0; index < 6; ++index) {
        const double lash = 0.25 * rig.sway(3, index * 2) - 0.5 * rig.wind() + 0.4 * rig.strike();
        const Joint pivot = upright.turned(tau * index / 6 + 0.3).moved({30, 0}, lash);
        rig.put("buzz_saw", pivot.moved({56, 0}, rig.motion.spin * 6).sized(0.7));
        rig.put("boom", pivot);
    }
    rig.put("cog", upright.turned(rig.motion.spin * 0.4));
    rig.put("dial", upright.sized(1 + beat));
    const std::size_t before = rig.pieces.size();
    put_turned_beams(rig, upright, "hand", 300);
    if (rig.pieces.size() == before) {
        rig.put("hand", upright.turned(rig.motion.spin * 1.5));
        rig.put("hand", upright.turned(rig.motion.spin * 0.2 + pi), {0.8, 1});
    }
    rig.put_head(upright.moved(core::heading(rig.angle_to_player()) * 3, 0.12 * rig.sway(pi)), "skull");
}

} // namespace

void pose(Rig& rig, const sim::BoneSawMind&) {
    const Joint root =
        rig.root(45).moved({-7 * rig.wind(BossMove::charge) - 8 * rig.strike(BossMove::fan), 0}).sized(0.94);
    const double spread = 0.22 * rig.wind(BossMove::fan);
    rig.put("blade", root.facing(rig.motion.spin * 2.2).sized(1 + spread / 3));
    rig.put("jaws", root.facing(-rig.motion.spin * 1.1).sized(1 + spread));
    rig.put("engine", root.moved({0.6 * rig.sway(47), 0.6 * rig.sway(59)}));
    rig.put_head(root.moved({2, 0}));
}

void pose(Rig& rig, const sim::HookChoirMind& mind) {
    constexpr int singers = 5;
    const Joint root = rig.root(50).facing(rig.motion.spin * 0.22);
    const double swell = mind.swinging > 0 ? 1 : rig.wind(BossMove::hooks);
    for (const sim::HostileShot& shot : rig.world.hostile_shots) {
        if (shot.held) {
            put_chain(rig, root.at + core::normalized(shot.position - root.at) * 30, shot.position);
        }
    }
    rig.put("organ", root.sized(0.96 + 0.16 * swell + 0.015 * rig.sway(6)));
    rig.put("body", root.sized(1 + 0.03 * rig.sway(3)));
    for (int index = 0; index < singers; ++index) {
        const Joint pew = root.turned(tau * index / singers);
        // At rest they sing a round; for an attack, all together.
        const bool sings = swell > 0.1 || rig.wind() > 0.15 || rig.sway(2.5, -tau * index / singers) > 0.75;
        const Joint head = pew.moved({27 + 7 * std::max(swell, rig.wind()), 0}, 0.2 * rig.sway(2, index));
        rig.put(sings ? "head_tell" : "head", head.sized(1.1 + 0.15 * rig.wind()));
    }
    rig.put("bell", root.turned(0.5 * rig.sway(14) * rig.strike()).sized(0.9 + 0.25 * rig.strike()));
}

void pose(Rig& rig, const sim::PlateFatherMind& mind) {
    constexpr std::array plate_angles{0.85, -0.85, 2.3, -2.3};
    const double reeling = mind.staggered > 0 ? 0.2 * rig.sway(24) : 0;
    const Joint root = rig.root(54).turned(0.07 * rig.stride() + reeling);
    const double raised = rig.wind(BossMove::fires);
    const double spread = rig.wind(BossMove::ring);
    for (const Joint& flank : root.sides()) {
        const double swing = 0.18 * rig.stride(flank.side * pi / 2);
        const double turn = 0.05 + swing + 0.95 * spread + 0.25 * raised - 0.6 * rig.strike();
        rig.put("arm", flank.moved({12 - 8 * raised, 37}, turn).sized(1 + 0.3 * raised));
    }
    rig.put("body", root.sized(1 + 0.02 * rig.sway(2.2) + 0.06 * rig.wind()));
    for (auto plate = static_cast<std::size_t>(mind.plates_broken); plate < plate_angles.size(); ++plate) {
        const double rattle = 0.06 * rig.motion.flash * rig.sway(70, plate_angles[plate]);
        rig.put("plate", root.turned(plate_angles[plate]).moved({38 + 5 * rig.wind(), 0}, rattle)).loose = true;
    }
    rig.put_head(root.moved({22 - 5 * rig.wind() + 5 * rig.strike(), 0}));
}

void pose(Rig& rig, const sim::AugerPrimeMind& mind) {
    const Joint root = rig.root(48);
    const double dug_in = mind.sweeping > 0 ? 1 : rig.wind();
    for (const Joint& flank : root.sides()) {
        rig.put(frame_of("track", rig.motion.gait * 3, 3), flank.moved({-3, 35 + 4 * dug_in}));
    }
    rig.put(frame_of("drill", rig.motion.spin * 9, 4), root.moved({32 - 12 * dug_in, 0}));
    rig.put("body", root.moved({0.5 * rig.sway(50), 0}));
    const Joint turret = root.moved({-1, 0});
    put_turned_beams(rig, turret, "emitter");
    rig.put("head", turret.facing(rig.angle_to_player()).sized(1 + 0.12 * dug_in));
}

void pose(Rig& rig, const sim::ForemanMind& mind) {
    const double throes = mind.changing > 0 ? 1 : 0;
    const Joint root = rig.root(52).turned(0.1 * throes * rig.sway(26)).sized(1 + 0.05 * throes * rig.sway(17));
    if (mind.shift == 0) {
        pose_man(rig, root);
    } else if (mind.shift == 1) {
        pose_gantry(rig, root);
    } else {
        pose_clock(rig, root);
    }
}

} // namespace meatslicer::view::bosses
