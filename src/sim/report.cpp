#include "meatslicer/sim/report.hpp"

namespace meatslicer::sim {
namespace {

constexpr double accuracy_weight = 0.7;

struct Grade {
    char letter;
    double least;
};

constexpr std::array<Grade, 4> grades{{{'S', 0.85}, {'A', 0.7}, {'B', 0.55}, {'C', 0.4}}};

/// What makes each kind of damage: a stat, or an active.
struct Origin {
    DamageKind kind;
    std::optional<Stat> stat;
    std::optional<ActiveEffect> active;
};

constexpr std::array<Origin, 19> origins{{
    {DamageKind::bone_nova, {}, ActiveEffect::nova},
    {DamageKind::offal_bomb, {}, ActiveEffect::bomb},
    {DamageKind::cleaver_storm, {}, ActiveEffect::storm},
    {DamageKind::orbital, Stat::orbitals},
    {DamageKind::shard, Stat::shards},
    {DamageKind::expiry_shard, Stat::expiry_shards},
    {DamageKind::thorns, Stat::thorns},
    {DamageKind::retaliation, Stat::retaliation},
    {DamageKind::thresher, Stat::thresher},
    {DamageKind::kill_blast, Stat::kill_blast},
    {DamageKind::chain, Stat::chain},
    {DamageKind::mortar, Stat::mortar},
    {DamageKind::kill_burst, Stat::kill_burst},
    {DamageKind::burn, Stat::ignite_chance},
    {DamageKind::bleed, Stat::bleed},
    {DamageKind::acid, Stat::acid_chance},
    {DamageKind::kill_pool, Stat::kill_pool},
    {DamageKind::grinder_aura, Stat::grinder_aura},
    {DamageKind::dash_fire, Stat::dash_fire},
}};

/// Of all that the players hold, the one that adds most to the stat takes the credit.
Giver biggest_giver(const World& world, const Content& content, Stat stat) {
    Giver biggest{.stat = stat};
    double most = 0;
    const auto consider = [&](const std::vector<Effect>& effects, int times, const Giver& giver) {
        for (const Effect& effect : effects) {
            if (effect.stat == stat && effect.add * times > most) {
                most = effect.add * times;
                biggest = giver;
            }
        }
    };
    for (const Player& player : world.players) {
        for (const OwnedItem& owned : player.items) {
            consider(content[owned.item].effects, owned.tier, {.item = owned.item});
        }
        for (const OwnedPerk& owned : player.perks) {
            consider(content[owned.perk].effects, owned.stacks, {.perk = owned.perk});
        }
        for (const RecipeRef recipe : player.recipes) {
            consider(content[recipe].effects, 1, {.recipe = recipe});
        }
    }
    return biggest;
}

Giver giver_of(const World& world, const Content& content, DamageKind kind) {
    const auto origin =
        std::find_if(origins.begin(), origins.end(), [&](const Origin& known) { return known.kind == kind; });
    if (origin == origins.end()) {
        return {};
    }
    if (origin->stat) {
        return biggest_giver(world, content, *origin->stat);
    }
    for (const ActiveRow& row : content.actives) {
        if (row.effect == origin->active) {
            return {.active = content.ref_to(row)};
        }
    }
    return {};
}

void add_line(std::vector<Credit>& lines, const Giver& giver, const Tally& tally) {
    const auto line = std::ranges::find(lines, giver, &Credit::giver);
    Credit& total = line == lines.end() ? lines.emplace_back(Credit{giver}) : *line;
    total.tally.damage += tally.damage;
    total.tally.kills += tally.kills;
}

double share(double part, double whole) {
    return whole > 0 ? std::min(1.0, part / whole) : 0;
}

} // namespace

std::vector<Credit> credits(const World& world, const Content& content) {
    std::vector<Credit> lines;
    for (const WeaponTally& entry : world.log.by_weapon) {
        add_line(lines, {.weapon = entry.weapon}, entry.tally);
    }
    for (const DamageKind kind : core::all_of<DamageKind>()) {
        if (world.log.by_kind[kind].damage > 0) {
            add_line(lines, giver_of(world, content, kind), world.log.by_kind[kind]);
        }
    }
    for (const Quirk quirk : core::all_of<Quirk>()) {
        if (world.log.by_quirk[quirk].damage > 0) {
            add_line(lines, biggest_giver(world, content, stat_for(quirk)), world.log.by_quirk[quirk]);
        }
    }
    std::stable_sort(lines.begin(), lines.end(),
                     [](const Credit& a, const Credit& b) { return a.tally.damage > b.tally.damage; });
    return lines;
}

double accuracy(const RunLog& log) {
    return share(static_cast<double>(log.attacks_landed), static_cast<double>(log.attacks));
}

char rank(const RunLog& log) {
    const double care =
        log.secrets > 0 ? share(log.secrets_found, log.secrets) : share(log.flawless_rooms, log.rooms_cleared);
    const double mark = accuracy_weight * accuracy(log) + (1 - accuracy_weight) * care;
    for (const Grade& grade : grades) {
        if (mark >= grade.least) {
            return grade.letter;
        }
    }
    return 'D';
}

} // namespace meatslicer::sim
