// What each tell leads to, for the view. `think` in each boss's file does the firing.
#include "sim/bosses/boss_turn.hpp"

#include "meatslicer/sim/queries.hpp"

namespace meatslicer::sim {
namespace {

using Salvos = std::array<const Salvo*, 2>;

Salvos only(bool fires, const Salvo& salvo) {
    return {fires ? &salvo : nullptr};
}

Salvos salvos_of(const BoneSawKit& kit, const BoneSawMind&, BossMove move) {
    return only(move == BossMove::fan, kit.saws);
}

Salvos salvos_of(const GoreCrownKit& kit, const GoreCrownMind& mind, BossMove move) {
    if (move == BossMove::ring) {
        return {&kit.ring, doubles_ring(mind) ? &kit.second_ring : nullptr};
    }
    return only(move == BossMove::fan, kit.fan);
}

Salvos salvos_of(const KnifeFloorCrawlKit& kit, const KnifeFloorCrawlMind& mind, BossMove) {
    return only(mind.crouching == 0, kit.fan);
}

Salvos salvos_of(const VealMotherKit& kit, const VealMotherMind&, BossMove move) {
    return only(move != BossMove::summon, move == BossMove::ring ? kit.escorted_ring : kit.syringes);
}

Salvos salvos_of(const FlenserKit& kit, const FlenserMind&, BossMove move) {
    return only(move == BossMove::fan, kit.strike);
}

Salvos salvos_of(const HookChoirKit& kit, const HookChoirMind&, BossMove move) {
    return only(move == BossMove::fan, kit.fan);
}

Salvos salvos_of(const PlateFatherKit& kit, const PlateFatherMind&, BossMove move) {
    return only(move == BossMove::ring, kit.ring);
}

Salvos salvos_of(const AugerPrimeKit& kit, const AugerPrimeMind&, BossMove) {
    return {&kit.saws};
}

Salvos salvos_of(const ScaldKit& kit, const ScaldMind&, BossMove move) {
    return only(move == BossMove::ring, kit.ring);
}

Salvos salvos_of(const ForemanKit& kit, const ForemanMind& mind, BossMove) {
    switch (kit.shifts[mind.shift].jobs[mind.job].move) {
    case ForemanMove::bolts: return {&kit.bolts};
    case ForemanMove::whistle: return {&kit.whistle};
    case ForemanMove::saws: return {&kit.saws};
    case ForemanMove::hands: return {&kit.chime};
    default: return {};
    }
}

} // namespace

std::vector<Spread> told_volleys(const World& world, const Content& content) {
    std::vector<Spread> spreads;
    if (!world.boss || !world.boss->tell) {
        return spreads;
    }
    const BossFight& fight = *world.boss;
    const BossMove move = fight.tell->move;
    const auto of_kit = [&]<class Kit>(const Kit& kit) {
        return salvos_of(kit, std::get<typename Kit::Mind>(fight.mind), move);
    };
    for (const Salvo* salvo : std::visit(of_kit, content[fight.boss].kit)) {
        for (const Volley& volley : salvo != nullptr ? std::span(*salvo) : std::span<const Volley>()) {
            if (const Spread spread = spread_of(volley, fight); spread.count > 0) {
                spreads.push_back(spread);
            }
        }
    }
    return spreads;
}

} // namespace meatslicer::sim
