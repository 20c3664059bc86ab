#include "view/actors/bosses/rig.hpp"

#include <algorithm>
#include <cmath>

// The bosses that are mostly meat.
namespace meatslicer::view::bosses {

using core::pi;
using core::tau;
using sim::BossMove;

void pose(Rig& rig, const sim::GoreCrownMind&) {
    constexpr int tentacles = 7;
    const Joint root = rig.root(48).facing(0);
    const double calling = rig.wind(BossMove::summon);
    const double bracing = std::max(rig.wind(BossMove::ring), rig.wind(BossMove::fan));
    for (int index = 0; index < tentacles; ++index) {
        const double lash = 0.3 * rig.sway(2.6, index * 2.1) + 0.45 * calling * rig.sway(22, index);
        const double reach = 1 + 0.1 * rig.sway(2, index * 1.3) + 0.3 * (calling + rig.strike()) - 0.3 * bracing;
        const Joint socket = root.turned(tau * index / tentacles).moved({30, 0}, lash);
        rig.put("tentacle", socket.sides()[index % 2], {reach, 1});
    }
    const double pulse = 0.03 * rig.sway(rig.fight.enraged ? 9 : 4);
    rig.put("body", root, {1 + pulse + 0.1 * bracing, 1 - pulse + 0.1 * bracing});
    rig.put("crown", root.turned(rig.motion.spin * 0.35).sized(1 - 0.1 * bracing + 0.14 * rig.strike()));
    rig.put_head(root.moved(core::heading(rig.motion.angle) * 3, 0.08 * rig.sway(1.7)));
}

void pose(Rig& rig, const sim::KnifeFloorCrawlMind&) {
    const Joint root = rig.root(45);
    const auto& trail = rig.motion.trail;
    for (std::size_t link = trail.size(); link-- > 0;) {
        const Vec2 ahead = link == 0 ? root.at : trail[link - 1];
        const double place = static_cast<double>(link);
        const double wriggle = 0.14 * rig.stride(-place * 1.3);
        const Joint joint{trail[link], core::angle_of(ahead - trail[link]) + wriggle, root.scale * (1.1 - 0.1 * place)};
        rig.put(link + 1 == trail.size() ? "tail" : "segment", joint);
    }
    const double rearing = rig.wind(BossMove::knives);
    const double tucked = rig.fight.dash_left > 0 ? 1 : rig.wind(BossMove::charge) * 0.6;
    for (const Joint& flank : root.sides()) {
        for (int leg = 0; leg < 4; ++leg) {
            const double step = 0.22 * std::sin(rig.motion.gait * 1.6 + leg * 2.2 + flank.side * pi / 2);
            const double angle = 0.55 + 0.42 * leg + step - 0.5 * rearing + 0.55 * tucked;
            const double stab = 1 + 0.15 * rearing - 0.22 * rig.strike(BossMove::knives);
            rig.put("leg", flank.moved({16.0 - 13 * leg, 20}, angle).sized(stab));
        }
    }
    const Joint neck = root.moved({27 - 6 * rig.wind() + 7 * rig.strike(), 0}, 0.08 * rig.stride());
    for (const Joint& flank : neck.sides()) {
        rig.put("mandible", flank.moved({5, -14}, 0.05 - 0.1 * rig.sway(7) - 0.8 * rig.wind()));
    }
    rig.put("body", root.turned(-0.04 * rig.stride()));
    rig.put_head(neck);
}

void pose(Rig& rig, const sim::VealMotherMind&) {
    const Joint root = rig.root(52).turned(0.07 * rig.stride());
    const double aiming = rig.wind(BossMove::fan);
    const double labour = std::max(rig.wind(BossMove::summon), rig.wind(BossMove::ring));
    const bool sheltered = rig.body.exposure < 1;
    for (const Joint& flank : root.sides()) {
        for (int arm = 0; arm < 2; ++arm) {
            const double rest = sheltered ? 1.9 + 0.4 * arm : 0.55 + 0.6 * arm + 0.14 * rig.sway(2.2, arm + flank.side);
            const double jab = 14 * rig.strike(BossMove::fan) - 7 * aiming;
            const double turn = core::lerp(rest, 0.1 * arm - 0.05, std::max(aiming, rig.strike(BossMove::fan)));
            rig.put("arm", flank.moved({14.0 - 12 * arm + jab, 24.0 + 12 * arm}, turn));
        }
    }
    const double breath = 0.025 * rig.sway(2.4) + 0.12 * labour - 0.08 * rig.strike(BossMove::summon);
    rig.put("body", root, {1, 1 + breath});
    for (const Vec2 place : {Vec2{-28, -14}, Vec2{-26, 16}, Vec2{-6, 0}}) {
        const double kick = 0.05 * rig.sway(5, place.y) + 0.3 * labour + 0.08 * labour * rig.sway(30, place.y);
        rig.put("womb", root.moved(place, place.y + 0.3 * rig.sway(1, place.y)).sized(0.82 + kick));
    }
    rig.put_head(root.moved({32 - 5 * rig.wind(), 0}, 0.12 * rig.sway(1.6)));
    if (sheltered) {
        const Joint caul = root.sized(1 + 0.03 * rig.sway(5));
        rig.put("caul_film", caul.facing(0)).opacity = 0.3 + 0.25 * rig.motion.flash;
        rig.put("caul", caul.turned(rig.motion.time * 0.3));
    }
}

void pose(Rig& rig, const sim::FlenserMind&) {
    constexpr int pelts = 7;
    const Joint root = rig.root(40);
    const bool gone = rig.body.stance == sim::Stance::gone;
    const double progress = rig.fight.tell ? rig.fight.tell->progress() : 0;
    const double folded = rig.body.stance == sim::Stance::winding_up ? progress : 0;
    for (const int pelt : {0, 6, 1, 5, 2, 4, 3}) {
        const double spread = (pelt - (pelts - 1) / 2.0) * (0.42 - 0.25 * folded + 0.12 * rig.strike());
        const Joint hem = root.moved({2, 0}, pi + spread + 0.1 * rig.sway(5, pelt * 1.7));
        rig.put(pelt % 2 == 0 ? "pelt_pale" : "pelt_tanned", hem, {1 + 0.06 * rig.sway(4, pelt), 1});
    }
    const double wide = gone ? 1 : rig.strike(BossMove::fan);
    for (const Joint& flank : root.sides()) {
        const Joint shoulder = flank.moved({2, 20}, 0.3 + 0.08 * rig.sway(3, flank.side) - 0.75 * folded + 0.6 * wide);
        rig.put("blade", shoulder.moved({32, 0}, -0.15 + 0.12 * rig.sway(4.3, flank.side) - 0.7 * folded).sized(0.9));
        rig.put("arm", shoulder);
    }
    rig.put("body", root);
    rig.put_head(root.moved({10, 0}, 0.2 * rig.sway(1.3)));
    for (Piece& piece : rig.pieces) {
        piece.opacity = gone ? 0.4 * progress * progress : 1 - folded;
    }
}

void pose(Rig& rig, const sim::ScaldMind&) {
    const Joint root = rig.root(50).turned(0.06 * rig.stride());
    for (const Joint& flank : root.sides()) {
        for (int leg = 0; leg < 2; ++leg) {
            const double step = rig.stride(leg * pi + flank.side * pi / 2);
            rig.put("trotter", flank.moved({28.0 - 48 * leg + 5 * step, 27}, 0.6 + 1.5 * leg - 0.3 * step));
        }
    }
    const double boiling = rig.wind(BossMove::ring);
    const Joint vat = root.sized(1 + 0.09 * boiling + 0.03 * boiling * rig.sway(40));
    rig.put("broth", vat.facing(rig.motion.spin * 0.5));
    rig.put("body", vat);
    for (const Joint& flank : vat.sides()) {
        const double stir = 0.16 * rig.sway(2.4, flank.side * pi / 2);
        rig.put("ladle", flank.moved({4, 17}, 0.8 + stir + 1.2 * rig.wind() - 0.75 * rig.strike(BossMove::pools)));
    }
    rig.put_head(vat.moved({4 - 6 * rig.wind() + 7 * rig.strike(), 0}, 0.1 * rig.sway(1.9)));
}

} // namespace meatslicer::view::bosses
