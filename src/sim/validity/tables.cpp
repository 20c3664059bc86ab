#include "meatslicer/sim/bandolier.hpp"
#include "sim/bosses/bosses.hpp"
#include "sim/enemies/enemies.hpp"
#include "sim/floor/rooms.hpp"
#include "sim/modes/mode.hpp"
#include "sim/validity/checker.hpp"
#include "sim/zones/hooks.hpp"

namespace meatslicer::sim {
namespace {

constexpr int longest_reach = 2000;

/// Stats that count things or set sizes. No table may lift their caps past these.
struct Ceiling {
    Stat stat;
    double most;
};

constexpr std::array<Ceiling, 9> ceilings{{{Stat::split, 8},
                                           {Stat::fan, 8},
                                           {Stat::rear, 8},
                                           {Stat::choir_volleys, 8},
                                           {Stat::sidearm_volleys, 8},
                                           {Stat::shards, 32},
                                           {Stat::expiry_shards, 32},
                                           {Stat::orbitals, 32},
                                           {Stat::hostile_shot_speed, 10}}};

void check_stats(Checker& check, const Content& content) {
    for (const Stat stat : core::all_of<Stat>()) {
        const StatRow& row = content.stats[stat];
        const std::string path = "stats." + std::string(core::name_of(stat));
        const bool compounds = stat == Stat::enemy_health || stat == Stat::boss_health;
        check.between(row.base, 0, std::min(row.cap, 1e6), path + ".base");
        check.require(row.cap <= (compounds ? 1e30 : 1e6), path + ".cap", "is too large");
    }
    for (const Ceiling& ceiling : ceilings) {
        check.between(content.stats[ceiling.stat].cap, 0, ceiling.most,
                      "stats." + std::string(core::name_of(ceiling.stat)) + ".cap");
    }
}

void check_party(Checker& check, const PartyRules& party) {
    constexpr double longest_wait = 60;
    check.between(party.two.crowd, 1, most_count, "rules.party.two.crowd");
    check.between(party.three.crowd, 1, most_count, "rules.party.three.crowd");
    check.between(party.four.crowd, 1, most_count, "rules.party.four.crowd");
    check.between(party.attention, 0, most_count, "rules.party.attention");
    check.between(party.boss_turn, 1, longest_wait, "rules.party.boss_turn");
    check.between(party.ghost_speed, 0, fastest_trick, "rules.party.ghost_speed");
    check.between(party.wail.radius, 0, longest_reach, "rules.party.wail.radius");
    check.between(party.wail.rest, 0.1, longest_wait, "rules.party.wail.rest");
    check.between(party.wail.chill, 0, longest_wait, "rules.party.wail.chill");
    check.between(party.wail.push, 0, fastest_trick, "rules.party.wail.push");
    check.between(party.revival_reach, 0, longest_reach, "rules.party.revival_reach");
    check.between(party.boss_revival, 0, 1, "rules.party.boss_revival");
    check.between(party.gathering_radius, 0, longest_reach, "rules.party.gathering_radius");
    check.between(party.door_wait, 0.1, longest_wait, "rules.party.door_wait");
    check.between(party.stairs_wait, 0.1, longest_wait, "rules.party.stairs_wait");
}

void check_rules(Checker& check, const Content& content) {
    const Rules& rules = content.rules;
    check.between(rules.player.max_hp, 1, 1000, "rules.player.max_hp");
    check.between(rules.player.radius, 1, 40, "rules.player.radius");
    check.require(rules.player.sidearm && content[rules.player.sidearm].magazine == 0, "rules.player.sidearm",
                  "must name a weapon with no magazine");
    for (const RoomShape shape : core::all_of<RoomShape>()) {
        check.room_bounds(rules.shapes[shape].bounds, "rules.shapes." + std::string(core::name_of(shape)) + ".bounds");
    }
    for (const int floor : {1, max_floor}) {
        check.require(rules.room_count.at(floor) >= 5 && rules.room_count.at(floor) <= 30, "rules.room_count",
                      "must stay from 5 to 30 on every floor");
    }
    check.between(rules.waves.crowd_limit, 1, max_enemies - 1, "rules.waves.crowd_limit");
    check.at_most(rules.waves.waves, most_count, "rules.waves.waves");
    for (const int floor : {1, max_floor}) {
        check.between(rules.waves.written_waves.at(floor), 1, most_count, "rules.waves.written_waves");
    }
    check.between(rules.waves.drawn_share, 0, 1, "rules.waves.drawn_share");
    check.positive(rules.pressure.range.low, "rules.pressure.range");
    check.require(!rules.pressure.anchors.empty() &&
                      std::is_sorted(rules.pressure.anchors.begin(), rules.pressure.anchors.end(),
                                     [](const DialAnchor& a, const DialAnchor& b) { return a.dial < b.dial; }),
                  "rules.pressure.anchors", "must list at least one, in rising order of dial");
    check.between(rules.scaling.elite_radius, 1, 2, "rules.scaling.elite_radius");
    check.between(rules.scaling.elite_xp, 0, most_count, "rules.scaling.elite_xp");
    for (const Material material : core::all_of<Material>()) {
        const std::string path = "rules.bodies.materials." + std::string(core::name_of(material));
        check.between(rules.bodies.materials[material].bounce, 0, 1, path + ".bounce");
        check.between(rules.bodies.materials[material].friction, 0, 1e6, path + ".friction");
        check.between(rules.bodies.materials[material].brittle_speed, 0, 1e6, path + ".brittle_speed");
        check.positive(rules.bodies.materials[material].hp, path + ".hp");
    }
    check.between(rules.thrown_shot_share, 0, most_count, "rules.thrown_shot_share");
    check.positive(rules.bodies.player_mass, "rules.bodies.player_mass");
    check_party(check, rules.party);
    for (const Plan plan : core::all_of<Plan>()) {
        hooks_of(plan).check_tables(check, content);
    }
}

void check_grant(Checker& check, const Grant& grant) {
    check.between(grant.max_hp, -1000, 1000, "grant.max_hp");
    check.between(grant.shield, 0, 1000, "grant.shield");
    check.between(grant.rerolls, 0, 1000, "grant.rerolls");
}

void check_trick(Checker& check, const Trick& trick) {
    check.between(trick.count, 0, most_count, "trick.count");
    check.between(trick.share, 0, most_count, "trick.share");
    check.between(trick.radius, 0, longest_reach, "trick.radius");
    check.between(trick.time, 0, 60, "trick.time");
    check.between(trick.speed, 0, fastest_trick, "trick.speed");
}

void check_arsenal(Checker& check, const Content& content) {
    check.each("weapons", content.weapons, [&](const WeaponRow& row) {
        check.positive(row.interval, "interval");
        check.between(row.damage, 0, 1e6, "damage");
        check.between(row.count, 1, most_count, "count");
        check.between(row.magazine, 0, 1e6, "magazine");
        check.between(row.radius, 0, longest_reach, "radius");
        check.between(row.least_charge, 0, 1, "least_charge");
        check_trick(check, row.trick);
        check.between(row.overspill.radius, 0, longest_reach, "overspill.radius");
        check.between(row.overspill.share, 0, most_count, "overspill.share");
        check.between(row.overspill.most, 0, most_count, "overspill.most");
        check.between(row.pace, 0, 2, "pace");
        check.between(row.handling.reserve, 0, 1e6, "handling.reserve");
        check.between(row.handling.first_reserve, 0, 1e6, "handling.first_reserve");
        check.between(row.handling.pocket_rounds, 0, 1e6, "handling.pocket_rounds");
        check.between(row.handling.reload, 0, most_count, "handling.reload");
        check.between(row.handling.pocket_reload, 0, most_count, "handling.pocket_reload");
        if (row.delivery == Delivery::shot || row.delivery == Delivery::jar || row.delivery == Delivery::trap) {
            check.positive(row.life, "life");
        }
    });
    check.each("items", content.items, [&](const ItemRow& row) {
        check.between(row.cap, 1, 9, "cap");
        check_grant(check, row.grant);
    });
    const auto check_row_grant = [&](const auto& row) { check_grant(check, row.grant); };
    check.each("perks", content.perks, check_row_grant);
    check.each("butchers", content.butchers, check_row_grant);
    check.each("twists", content.twists, check_row_grant);
    check.each("modes", content.modes, check_row_grant);
    check.each("actives", content.actives, [&](const ActiveRow& row) {
        check.between(row.cost, 1, 12, "cost");
        check.between(row.count, 0, most_count, "count");
        check.between(row.share, 0, most_count, "share");
    });
}

/// Every butcher has something that never runs dry and that no enemy shrugs off.
void check_last_resorts(Checker& check, const Content& content) {
    const auto is_fire = [&](WeaponRef weapon) { return weapon && content[weapon].heat == Heat::fire; };
    check.require(!is_fire(content.rules.player.sidearm), "rules.player.sidearm", "must not be fire");
    check.each("recipes", content.recipes, [&](const RecipeRow& row) {
        check.require(!is_fire(row.becomes) || content[row.becomes].magazine > 0, "becomes",
                      "must not be fire, since it is a sidearm");
    });
    check.each("butchers", content.butchers, [&](const ButcherRow& row) {
        check.at_most(row.guns, max_guns, "guns");
        check.require(
            std::ranges::all_of(row.guns, [&](WeaponRef gun) { return gun && std::ranges::count(row.guns, gun) == 1; }),
            "guns", "must name each once, and no null");
        if (!row.guns.empty() && row.guns.front()) {
            const WeaponRow& first = content[row.guns.front()];
            check.require(first.heat != Heat::fire && (first.magazine == 0 || first.handling.pocket_rounds > 0), "guns",
                          "must begin with one that is not fire, and has pocket_rounds or no magazine");
        }
    });
}

void check_recipes(Checker& check, const Content& content) {
    check.each("recipes", content.recipes, [&](const RecipeRow& row) {
        check.require(!row.items.empty() && std::ranges::count(row.items, ItemRef{}) == 0, "items",
                      "must name at least one item, and no null");
        check.between(row.any, 0, static_cast<double>(row.items.size()), "any");
        check.require(static_cast<bool>(row.weapon) == static_cast<bool>(row.becomes), "becomes",
                      "must be set if weapon is, and only then");
        check.require(!row.weapon || !row.becomes ||
                          (content[row.weapon].magazine > 0) == (content[row.becomes].magazine > 0),
                      "becomes", "must have a magazine if weapon has, and only then");
        check_grant(check, row.grant);
    });
}

void check_groups(Checker& check, const ZoneRow& zone) {
    check.each("groups", zone.groups, [&](const WaveGroup& group) {
        check.between(static_cast<double>(group.members.size()), 1, most_count, "members");
        check.between(group.weight, 0, 1e6, "weight");
        check.each("members", group.members, [&](const GroupMember& member) {
            check.require(static_cast<bool>(member.enemy), "enemy", "must be set");
            check.between(member.count, 1, most_count, "count");
        });
    });
}

void check_zones(Checker& check, const Content& content) {
    check.each("zones", content.zones, [&](const ZoneRow& row) {
        check.between(row.act, 1, most_count, "act");
        check_rule(check, row.rule);
        check.at_most(row.things, most_count, "things");
        check.require(std::ranges::all_of(row.things, [&](ThingRef thing) { return thing && !content[thing].swings; }),
                      "things", "cannot hold null, or one that swings");
    });
}

void check_bestiary(Checker& check, const Content& content) {
    check.each("zones", content.zones, [&](const ZoneRow& row) { check_groups(check, row); });
    check.each("affixes", content.affixes, [&](const AffixRow& row) {
        check.between(row.weight, 0, 1e6, "weight");
        check.between(row.radius, 0, longest_reach, "radius");
        check.between(row.share, 0, 1, "share");
        check.between(row.count, 0, most_count, "count");
        check.between(row.time, 0, most_count, "time");
        check.at_most(row.salvo, most_count, "salvo");
    });
    check.each("enemies", content.enemies, [&](const EnemyRow& row) {
        check.positive(row.hp, "hp");
        check.between(row.radius, 1, 40, "radius");
        check.between(row.xp, 0, most_count, "xp");
        check.between(row.young_on_death, 0, most_count, "young_on_death");
        check.between(row.move.count, 0, most_count, "move.count");
        check.between(row.elite_move.count, 0, most_count, "elite_move.count");
        check.at_most(row.salvo, most_count, "salvo");
        check.at_most(row.second_salvo, most_count, "second_salvo");
    });
    check.require(
        std::any_of(content.bosses.begin(), content.bosses.end(), [](const BossRow& row) { return row.in_rotation(); }),
        "bosses", "needs a boss that is not a finale or extra");
}

void check_things(Checker& check, const Content& content) {
    constexpr Span sizes{8, 640};
    constexpr double highest_top = 100;
    constexpr double dearest = 100'000;
    check.each("things", content.things, [&](const ThingRow& row) {
        check.between(row.size.x, sizes.low, sizes.high, "size");
        check.between(row.size.y, sizes.low, sizes.high, "size");
        check.require(!(row.round || row.swings) || row.size.x == row.size.y, "size",
                      "must be as wide as it is deep, for one that is round or swings");
        check.mass(row.mass, "mass");
        check.require(row.mass > 0 || !(row.seat || row.swings), "mass", "must be above 0, for a seat or what swings");
        check.positive(row.hp, "hp");
        check.between(row.toughness, 1, most_count, "toughness");
        check.between(row.price, 0, dearest, "price");
        check.between(row.top, 0, highest_top, "top");
        check.positive(row.friction, "friction");
        check.between(row.litres, 0, dearest, "litres");
    });
    const BodyRules& rules = content.rules.bodies;
    check.between(rules.fall_speed, 0, fastest_trick, "rules.bodies.fall_speed");
    check.between(rules.tumble_speed, 0, fastest_trick, "rules.bodies.tumble_speed");
    check.between(rules.puddle_grip, 0, 1, "rules.bodies.puddle_grip");
    check.between(rules.puddle_radius, 0, most_count, "rules.bodies.puddle_radius");
}

void check_modes(Checker& check, const Content& content) {
    check.each("modes", content.modes, [&](const ModeRow& row) {
        check.between(row.final_floor, 0, max_floor, "final_floor");
        check.between(row.boss_shuffle, 1, most_count, "boss_shuffle");
        check.between(row.act_length, 0, max_floor, "act_length");
        check.between(row.dearest_hit, 0, 1000, "dearest_hit");
        check.between(row.boss_pace, 0, 3600, "boss_pace");
        check.between(row.boss_resupply, 0, 3600, "boss_resupply");
        check.positive(row.sprint.recovers_in, "sprint.recovers_in");
        check.each("perk_strengths", row.perk_strengths, [&](const PerkStrength& strength) {
            check.between(strength.stacks, 1, most_count, "stacks");
            check.between(strength.grants, 1, most_count, "grants");
        });
    });
}

/// Any wall may get a door, so all four must be clear and joined, and no enemy may appear where it has no way out.
void check_passages(Checker& check, const Room& room, double player_radius) {
    const auto doorstep = [&](Side side) { return door_position(room.bounds, side) - outward(side) * entry_depth; };
    const auto is_free = [&](Vec2 point, double radius) {
        const auto is_near = [&](const auto& thing) { return gap_to(thing.outline(), point) < radius; };
        const auto is_in_the_way = [&](const Prop& prop) { return is_avoided(prop) && is_near(prop); };
        return std::ranges::none_of(room.props, is_in_the_way) && std::ranges::none_of(room.bodies.list, is_near);
    };
    const PathField for_player(room, doorstep(Side::north), player_radius);
    for (const Side side : core::all_of<Side>()) {
        const std::string door = "the " + std::string(core::name_of(side)) + " door";
        check.require(is_free(door_position(room.bounds, side), door_width / 2) &&
                          is_free(doorstep(side), player_radius),
                      "props", "stand in " + door);
        check.require(for_player.has_way_from(doorstep(side)), "props", "cut " + door + " off from the north door");
    }
    constexpr int stride = 16;
    const PathField for_enemies(room, doorstep(Side::north), path_clearance);
    const Rect area = room.bounds.inset(spawn_margin);
    for (int down = 0; down <= area.height(); down += stride) {
        for (int across = 0; across <= area.width(); across += stride) {
            const Vec2 spot{area.left + across, area.top + down};
            if (!for_enemies.has_way_from(spot) && is_free(spot, path_clearance)) {
                check.require(false, "props", "seal off part of the floor");
            }
        }
    }
}

void check_layouts(Checker& check, const Content& content) {
    check.each("layouts", content.layouts, [&](const LayoutRow& row) {
        Room room{.bounds = content.rules.shapes[row.shape].bounds};
        check.at_most(row.props, most_count, "props");
        check.each("props", row.props, [&](const LayoutPiece& piece) {
            check.require(room.bounds.encloses(piece.area) && piece.area.shorter_side() >= 16, "area",
                          "must lie inside the room and be 16 across");
            check.require(std::none_of(row.props.data(), &piece,
                                       [&](const LayoutPiece& earlier) { return earlier.area.overlaps(piece.area); }),
                          "area", "overlaps an earlier prop");
        });
        check_markers(check, content, row);
        if (!check.fault()) {
            furnish(room, row.props, {.materials = content.rules.bodies.materials});
            check_passages(check, room, content.rules.player.radius);
        }
    });
}

} // namespace

std::optional<Fault> find_slip(const Content& content) {
    constexpr double steepest_decline = -0.1;
    constexpr std::string_view no_health = "must be above -0.1, or enemies soon have no health";
    Checker check;
    check.require(content.rules.scaling.health_per_power > steepest_decline, "rules.scaling.health_per_power",
                  no_health);
    check.require(content.rules.scaling.health_per_floor > steepest_decline, "rules.scaling.health_per_floor",
                  no_health);
    const Span pressure = content.rules.pressure.range;
    check.require(pressure.low <= pressure.high && pressure.high <= 1000, "rules.pressure.range",
                  "must run from low to high, and to at most 1000; 1 stands for 100%");
    for (const Plan plan : core::all_of<Plan>()) {
        hooks_of(plan).check_slips(check, content);
    }
    return check.fault();
}

std::optional<Fault> find_fault(const Content& content) {
    Checker check;
    check.require(!std::ranges::all_of(content.perks, &PerkRow::extra), "perks", "needs a row that is not extra");
    check.require(!content.enemies.empty(), "enemies", "needs a row");
    check.require(!content.butchers.empty(), "butchers", "needs a row");
    check.require(!content.modes.empty(), "modes", "needs a row");
    check_stats(check, content);
    check_things(check, content);
    check_rules(check, content);
    check_arsenal(check, content);
    check_bestiary(check, content);
    check_recipes(check, content);
    check_last_resorts(check, content);
    check_zones(check, content);
    check_modes(check, content);
    check_layouts(check, content);
    return check.fault() ? check.fault() : find_boss_fault(content);
}

} // namespace meatslicer::sim
