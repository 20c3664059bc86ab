#include "sim/arsenal/trial.hpp"

#include <algorithm>
#include <cmath>

// The design's figure for every item and perk, against what a fight shows.
namespace meatslicer::test::arsenal {
namespace {

using enum sim::Band;

/// `base` changes by `add` and by `multiply` with each tier, up to `most`.
struct Figure {
    Stat stat;
    double base = 0;
    double add = 0;
    double multiply = 1;
    double most = 1e9;

    double at(int tier) const { return std::min(most, (base + add * tier) * std::pow(multiply, tier)); }
};

Figure times(Stat stat, double factor) {
    return {stat, 1, 0, factor};
}

Figure plus(Stat stat, double step, double base = 0) {
    return {stat, base, step};
}

Figure chance(Stat stat, double step, double most) {
    return {stat, 0, step, 1, most};
}

struct Item {
    std::string_view id;
    sim::Band band;
    int cap;
    std::vector<Figure> figures;
    /// Max HP for each tier.
    int max_hp = 0;
};

const std::vector<Item>& design_items() {
    static const std::vector<Item> items{
        {"hollow_points", common, 6, {times(Stat::damage, 1.25)}},
        {"marrow_glut", uncommon, 6, {times(Stat::damage, 1.2), times(Stat::fire_rate, 0.9)}},
        {"bloat_rounds", uncommon, 5, {times(Stat::size, 1.25), times(Stat::damage, 1.1)}},
        {"twitch_fibers", common, 6, {times(Stat::fire_rate, 1.2)}},
        {"grafted_trigger", common, 6, {times(Stat::fire_rate, 1.18), times(Stat::shot_speed, 1.06)}},
        {"bonemeal_powder", common, 6, {times(Stat::damage, 1.15), times(Stat::shot_speed, 1.15)}},
        {"marrow_piston", common, 5, {times(Stat::knockback, 1.3), times(Stat::size, 1.12)}},
        {"whipcord_tendon", uncommon, 5, {times(Stat::range, 1.2), times(Stat::fire_rate, 1.08)}},
        {"butchers_twine", uncommon, 5, {plus(Stat::bleed, 0.12), times(Stat::fire_rate, 1.08)}},
        {"scalpel", common, 8, {times(Stat::shot_speed, 1.25)}},
        {"lead_marrow", common, 8, {times(Stat::range, 1.25)}},
        {"piercing_gaze", uncommon, 5, {plus(Stat::pierce, 1)}},
        {"ricochet_ribs", uncommon, 5, {plus(Stat::bounce, 1)}},
        {"gyroscopic_ribs", uncommon, 4, {plus(Stat::bounce, 2), times(Stat::range, 1.1)}},
        {"split_cortex", rare, 3, {plus(Stat::pierce, 1), plus(Stat::chain, 1)}},
        {"split_tongue", rare, 3, {plus(Stat::split, 1)}},
        {"hydra_maw", rare, 3, {plus(Stat::fan, 1)}},
        {"homing_tumor", uncommon, 4, {plus(Stat::homing, 0.7, 1.6)}},
        {"backstabber", rare, 3, {plus(Stat::rear, 1)}},
        {"splinter_bone", rare, 3, {plus(Stat::shards, 2)}},
        {"flayer_kiss", uncommon, 5, {plus(Stat::bleed, 0.2)}},
        {"ember_jar", uncommon, 5, {chance(Stat::ignite_chance, 0.2, 0.9)}},
        {"chill_gland", uncommon, 5, {chance(Stat::chill_chance, 0.18, 0.9)}},
        {"cinder_sump", uncommon, 5, {plus(Stat::ignite_chance, 0.12), plus(Stat::acid_chance, 0.12)}},
        {"dead_weight", uncommon, 5, {plus(Stat::execute_bonus, 0.4)}},
        {"cauterized_veins", uncommon, 5, {plus(Stat::ignite_chance, 0.15), plus(Stat::burning_bonus, 0.25)}},
        {"hollow_choir", rare, 3, {plus(Stat::choir_volleys, 1)}},
        {"sawbone_coil", uncommon, 5, {plus(Stat::expiry_shards, 2)}},
        {"gluttons_gut", common, 5, {plus(Stat::heart_bonus, 1, 2)}},
        {"slaughter_rhythm", rare, 3, {plus(Stat::kill_rhythm, 0.04)}},
        {"pain_engine", rare, 3, {plus(Stat::pain_bonus, 0.3)}},
        {"thresher_plate", uncommon, 5, {plus(Stat::thresher, 6)}},
        {"blood_moat", uncommon, 4, {plus(Stat::kill_pool, 5)}},
        {"iron_lung", rare, 3, {plus(Stat::room_blocks, 1)}},
        {"meat_hook", uncommon, 4, {plus(Stat::kill_pull, 15, 120)}},
        {"blood_debt", rare, 3, {times(Stat::damage, 1.35)}, -1},
        {"acid_gland", uncommon, 6, {chance(Stat::acid_chance, 0.12, 0.65)}},
        {"hook_rounds", uncommon, 5, {chance(Stat::pull_chance, 0.18, 0.8)}},
        {"sledge_rounds", uncommon, 5, {times(Stat::knockback, 1.35), plus(Stat::stun_chance, 0.08)}},
        {"chain_sinew", uncommon, 6, {plus(Stat::chain, 1)}},
        {"mortar_bone", uncommon, 5, {plus(Stat::mortar, 1)}},
        {"vampire_dentures", uncommon, 5, {plus(Stat::lifesteal_chance, 0.04 * 3)}},
        {"volatile_bile", rare, 3, {plus(Stat::kill_blast, 8, 10)}},
        {"bloodlust", common, 5, {plus(Stat::bonus_xp_chance, 0.12)}},
        {"dead_mans_switch", rare, 3, {plus(Stat::frenzy, 0.12)}},
        {"iron_stomach", common, 8, {}, 1},
        {"ghoul_heart", uncommon, 5, {}, 4},
        {"twin_hearts", rare, 3, {}, 2},
        {"rendered_fat", common, 6, {plus(Stat::armor, 0.04)}, 1},
        {"gristle_cord", uncommon, 4, {plus(Stat::hurt_immunity, 0.12, 0.9), plus(Stat::armor, 0.04)}},
        {"bone_plate", rare, 3, {plus(Stat::max_shield, 1)}},
        {"second_stomach", rare, 3, {plus(Stat::overshield, 1)}, 1},
        {"tanned_hide", common, 6, {plus(Stat::armor, 0.08)}},
        {"dead_mans_clock", rare, 3, {plus(Stat::hurt_immunity, 0.25, 0.9)}},
        {"worm_gut", rare, 3, {plus(Stat::room_heal, 1)}},
        {"spine_cage", uncommon, 5, {plus(Stat::thorns, 8)}},
        {"spite_well", uncommon, 5, {plus(Stat::retaliation, 10)}},
        {"bloodshot_eye", common, 8, {plus(Stat::crit_chance, 0.06, 0.05)}},
        {"hollow_needle", common, 6, {plus(Stat::crit_damage, 0.5, 2)}},
        {"orbital_knives", rare, 3, {plus(Stat::orbitals, 1)}},
        {"orbit_crown", uncommon, 5, {times(Stat::orbital_speed, 1.25), times(Stat::orbital_damage, 1.25)}},
        {"lucky_coin", common, 5, {plus(Stat::luck, 0.2)}},
        {"crow_bait", common, 5, {plus(Stat::luck, 0.15), times(Stat::magnet, 1.25)}},
        {"magnet_maw", common, 3, {times(Stat::magnet, 1.6)}},
        {"gorging_leech", common, 4, {times(Stat::xp_gain, 1.2)}},
        {"reroll_rib", rare, 2, {plus(Stat::rerolls_per_level, 1)}},
        {"brass_magazine", common, 5, {plus(Stat::ammo_efficiency, 0.1, 1), times(Stat::ammo_found, 1.2)}},
        {"hollow_bones", common, 6, {times(Stat::move_speed, 1.14)}},
        {"gorged_tick", common, 5, {times(Stat::xp_gain, 1.15), plus(Stat::luck, 0.1)}},
        {"hooked_sinew", common, 5, {times(Stat::magnet_pull, 1.3), times(Stat::magnet, 1.1)}},
        {"rusted_diadem", uncommon, 5, {times(Stat::orbital_speed, 1.4)}},
        {"rimed_fang", common, 6, {plus(Stat::crit_chance, 0.04, 0.05), plus(Stat::crit_damage, 0.25, 2)}},
        {"abattoir_engine",
         legendary,
         1,
         {times(Stat::pressure_gain, 2), times(Stat::score_gain, 1.5), plus(Stat::luck, 0.5)}},
        {"butchers_oath", legendary, 1, {times(Stat::damage, 1.8)}, 2 - 6},
        {"crimson_metronome", legendary, 1, {times(Stat::fire_rate, 1.6), plus(Stat::metronome, 1)}},
        {"gore_crown", legendary, 1, {times(Stat::damage, 0.75), plus(Stat::kill_burst, 8)}},
        {"hollow_father", legendary, 1, {plus(Stat::orbitals, 3), times(Stat::fire_rate, 0.75)}},
        {"meat_grinder", legendary, 1, {plus(Stat::grinder_aura, 6), plus(Stat::hurt_penalty, 1)}},
        {"second_skin", legendary, 1, {plus(Stat::revives, 1)}},
        {"the_last_cut", legendary, 1, {times(Stat::last_cut, 3)}},
        {"thousand_teeth", legendary, 1, {times(Stat::damage, 0.6), plus(Stat::shards, 6)}},
        {"twin_sidearm", legendary, 1, {times(Stat::sidearm_volleys, 2), times(Stat::ammo_cost, 2)}},
    };
    return items;
}

void check_figures(const std::vector<Figure>& figures, const FightSetup& build, int tier) {
    for (const Figure& figure : figures) {
        INFO(core::name_of(figure.stat));
        CHECK(gauge(figure.stat, build) == Approx(figure.at(tier)).epsilon(0.003).margin(gauge_margin(figure.stat)));
    }
}

FightSetup picks_of(std::string_view perk, int picks) {
    return {.perks = std::vector<std::string_view>(picks, perk)};
}

} // namespace

TEST_CASE("Each item has the design's effect in a fight, at its first tier and at its cap", "[items]") {
    CHECK(design_items().size() == 82);
    for (const Item& item : design_items()) {
        const sim::ItemRow& row = stock()[ref<sim::ItemRow>(item.id)];
        INFO(item.id);
        CHECK(row.band == item.band);
        CHECK(row.cap == item.cap);
        CHECK(row.effects.size() == item.figures.size());
        for (int tier = 1; tier <= item.cap; tier += std::max(1, item.cap - 1)) {
            CAPTURE(tier);
            FightSetup build{.items = {{item.id, tier}}};
            CHECK(Fight(build).world.players[0].max_hp == 6 + item.max_hp * tier);
            if (row.needs) {
                build.items.push_back({"orbital_knives"});
            }
            check_figures(item.figures, build, tier);
        }
    }
}

TEST_CASE("An item's gifts arrive as it is picked up", "[items]") {
    struct Gift {
        std::string_view item;
        int hp;
        int shield = 0;
        int rerolls = 0;
    };
    for (const Gift& gift : std::vector<Gift>{{"iron_stomach", 4},
                                              {"ghoul_heart", 7},
                                              {"twin_hearts", 8},
                                              {"rendered_fat", 4},
                                              {"second_stomach", 4},
                                              {"bone_plate", 3, 1},
                                              {"reroll_rib", 3, 0, 1},
                                              {"blood_debt", 3},
                                              {"butchers_oath", 2}}) {
        INFO(gift.item);
        Trial trial({.hp = 3});
        trial.collect({.kind = PickupKind::item, .item = ref<sim::ItemRow>(gift.item)});
        CHECK(trial.player().hp == gift.hp);
        CHECK(trial.player().shield == gift.shield);
        CHECK(trial.player().rerolls == gift.rerolls);
    }
    CHECK(hits_to_fall({.items = {{"butchers_oath"}, {"iron_stomach", 2}}}) == 4);
    CHECK(hits_to_fall({.items = {{"butchers_oath"}, {"blood_debt", 3}}}) == 1);
}

TEST_CASE("Each perk has the design's effect in a fight, picked once and ten times", "[perks]") {
    const std::vector<std::pair<std::string_view, std::vector<Figure>>> perks{
        {"adrenal_surge", {times(Stat::fire_rate, 1.035)}},
        {"bloodrush", {times(Stat::xp_gain, 1.05)}},
        {"bone_knit", {plus(Stat::room_heal_chance, 0.03)}},
        {"bone_splitter", {plus(Stat::crit_chance, 0.02, 0.05)}},
        {"carrion_sense", {times(Stat::magnet, 1.08), times(Stat::magnet_pull, 1.08)}},
        {"chill_bile", {chance(Stat::chill_chance, 0.1, 0.9)}},
        {"cold_precision", {plus(Stat::crit_damage, 0.15, 2)}},
        {"deadeye", {times(Stat::shot_speed, 1.05)}},
        {"ember_hands", {plus(Stat::ignite_chance, 0.08)}},
        {"flensing_edge", {plus(Stat::bleed, 0.08)}},
        {"heavy_hand", {times(Stat::knockback, 1.2)}},
        {"long_bone", {times(Stat::range, 1.05)}},
        {"magnet_bile", {times(Stat::magnet, 1.1)}},
        {"quickening", {times(Stat::move_speed, 1.03)}},
        {"scrap_feed", {plus(Stat::ammo_efficiency, 0.05, 1)}},
        {"second_wind", {plus(Stat::hurt_immunity, 0.15, 0.9)}},
        {"sharpened", {times(Stat::damage, 1.04)}},
        {"shield_heart", {plus(Stat::max_shield, 1)}},
        {"spite_flesh", {plus(Stat::thorns, 4)}},
        {"thick_hide", {plus(Stat::armor, 0.04)}},
    };
    for (const int picks : {1, 10}) {
        CAPTURE(picks);
        for (const auto& [id, figures] : perks) {
            INFO(id);
            check_figures(figures, picks_of(id, picks), picks);
        }
        const double rating = 0.031 * picks;
        check_figures({plus(Stat::stun_rating, rating / (1 + rating))}, picks_of("sinew_weave", picks), 1);
        CHECK(hits_to_fall(picks_of("big_heart", picks)) == 6 + picks);
        CHECK(hits_to_fall(picks_of("shield_heart", picks)) == 6 + picks);
    }
    CHECK(std::ranges::count(stock().perks, false, &sim::PerkRow::extra) == std::ssize(perks) + 2);
}

TEST_CASE("Chances and savings stop at their caps however they are stacked", "[items][perks]") {
    check_figures({plus(Stat::armor, 0.75)}, picks_of("thick_hide", 40), 1);
    check_figures({plus(Stat::room_heal_chance, 0.9)}, picks_of("bone_knit", 40), 1);
    check_figures({plus(Stat::ignite_chance, 0.9)}, picks_of("ember_hands", 40), 1);
    check_figures({plus(Stat::stun_rating, 0.5)}, picks_of("sinew_weave", 40), 1);
    check_figures({plus(Stat::ammo_cost, 0.51)}, picks_of("scrap_feed", 40), 1);
    check_figures({plus(Stat::chain, 6)}, {.items = {{"chain_sinew", 6}, {"split_cortex", 3}}}, 1);
    FightSetup stunner = picks_of("sinew_weave", 40);
    stunner.items = {{"sledge_rounds", 5}};
    check_figures({plus(Stat::stun_chance, 0.75)}, stunner, 1);
}

} // namespace meatslicer::test::arsenal
