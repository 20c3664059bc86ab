#include "sim/modes/contract/contract_mode.hpp"
#include "sim/modes/contract/encounters/attraction.hpp"

#include <algorithm>

namespace meatslicer::sim {
namespace {

constexpr int dearest = 10000;
constexpr std::size_t longest_line = 120;
constexpr std::string_view is_missing = "is missing";

/// Whether it can be set out without naming a row, a colour or a way down.
bool is_plain(PickupKind kind) {
    return kind != PickupKind::item && kind != PickupKind::weapon && kind != PickupKind::active &&
           kind != PickupKind::stairs && !is_key(kind);
}

void check_line(Checker& check, const std::string& line, std::string_view path) {
    check.require(line.size() <= longest_line, path, "must be at most 120 bytes");
}

void check_event(Checker& check, const EncounterRow& row) {
    check.between(row.weight, 0, 1e6, "weight");
    check.between(row.price, 0, dearest, "price");
    check.between(row.price_step, 0, dearest, "price_step");
    check.between(row.payout, 0, dearest, "payout");
    check.between(row.hp, 0, most_count, "hp");
    check.between(row.count, 1, most_count, "count");
    check.between(row.chance, 0, 1, "chance");
    check.between(row.growth, 0, most_count, "growth");
    check.require(row.pace >= 0.1 && row.pace <= 60, "pace", "must be from 0.1 to 60");
    check.between(row.radius, 0, 1000, "radius");
    check.between(row.warning, 0, 60, "warning");
    check.between(row.fights, row.kind == EncounterKind::pension || row.kind == EncounterKind::curing ? 1 : 0, dearest,
                  "fights");
    check.at_most(row.supplies, most_count, "supplies");
    check.require(std::ranges::all_of(row.supplies, is_plain), "supplies",
                  "cannot hold an item, a weapon, an active, stairs or a keycard");
    check_line(check, row.won_text, "won_text");
    check_line(check, row.lost_text, "lost_text");
    check_line(check, row.due_text, "due_text");
}

void check_secret(Checker& check, const SecretRow& row) {
    check.between(row.weight, 0, 1e6, "weight");
    check.at_most(row.goods, most_count, "goods");
    check.each("goods", row.goods, [&](const SecretGoods& goods) {
        check.require(goods.kind != PickupKind::stairs && !is_key(goods.kind), "kind", "cannot be stairs or a keycard");
        check.between(goods.count, 1, is_plain(goods.kind) ? most_count : 1, "count");
        check.between(goods.price_share, 0, 2, "price_share");
    });
}

void check_story(Checker& check, const std::vector<std::string>& lines, std::string_view path) {
    constexpr int most_lines = 3;
    check.at_most(lines, most_lines, path);
    for (const std::string& line : lines) {
        check_line(check, line, path);
    }
}

void check_encounter(Checker& check, const World& world, const Content& content, const Encounter& encounter) {
    const auto stations = static_cast<double>(encounter.stations.size());
    check.require(encounter.stations.empty() ||
                      (encounter.row && encounter.stations.size() ==
                                            contract::attraction_of(content[encounter.row].kind).footings().size()),
                  "mode.contract.encounter.stations", "must be those of its row");
    check.between(encounter.station, 0, std::max(0.0, stations - 1), "mode.contract.encounter.station");
    check.between(encounter.player, 0, static_cast<double>(world.players.size()) - 1, "mode.contract.encounter.player");
    check.between(encounter.uses, 0, dearest, "mode.contract.encounter.uses");
    check.between(encounter.progress, 0, dearest, "mode.contract.encounter.progress");
    check.between(encounter.pot, 0, dearest, "mode.contract.encounter.pot");
    check.between(encounter.weight, 1, contract::heaviest_cut, "mode.contract.encounter.weight");
    check.between(encounter.last_weight, 1, contract::heaviest_cut, "mode.contract.encounter.last_weight");
}

} // namespace

void ContractMode::check_tables(Checker& check, const Content& content) const {
    const ContractRules& rules = content.rules.contract;
    check.positive(rules.berserk_damage, "rules.contract.berserk_damage");
    check.between(rules.elite_scraps, 0, most_count, "rules.contract.elite_scraps");
    check.between(rules.boss_scraps, 0, most_count, "rules.contract.boss_scraps");
    check.between(rules.soul_heal, 0, 1000, "rules.contract.soul_heal");
    check.between(rules.soul_surplus, 0, 1000, "rules.contract.soul_surplus");
    check.each("rules.contract.stashes", rules.stashes,
               [&](const StashChance& entry) { check.stash(entry.stash, "stash"); });
    check.positive(rules.zone_layout_weight, "rules.contract.zone_layout_weight");
    check.mass(rules.barrel_mass, "rules.contract.barrel_mass");
    for (const double count : {rules.things_in_fights.low, rules.things_in_fights.high}) {
        check.between(count, 0, most_count, "rules.contract.things_in_fights");
    }
    for (const double count : {rules.things_in_peace.low, rules.things_in_peace.high}) {
        check.between(count, 0, most_count, "rules.contract.things_in_peace");
    }
    check.each("events", content.events, [&](const EncounterRow& row) { check_event(check, row); });
    check.each("secrets", content.secrets, [&](const SecretRow& row) { check_secret(check, row); });
    check.each("remarks", content.remarks, [&](const RemarkRow& row) {
        check.between(row.weight, 0, 1e6, "weight");
        check_line(check, row.text, "text");
    });
    check.each("butchers", content.butchers, [&](const ButcherRow& row) {
        check_story(check, row.opening, "opening");
        check_story(check, row.ending, "ending");
    });
}

void ContractMode::check_state(Checker& check, const World& world, const Content& content) const {
    const ContractState& state = contract::state_of(world);
    const int last_room = static_cast<int>(world.rooms.size()) - 1;
    check.between(state.keycard_room, state.keycard == Key::none ? -1 : 0, last_room, "mode.contract.keycard_room");
    check_encounter(check, world, content, state.encounter);
    check.each("mode.contract.pledges", state.pledges, [&](const Pledge& pledge) {
        check.require(static_cast<bool>(pledge.row), "row", is_missing);
        check.between(pledge.player, 0, static_cast<double>(world.players.size()) - 1, "player");
        check.between(pledge.fights, 1, dearest, "fights");
    });
    check.require(std::ranges::count(state.custom.said, RemarkRef{}) == 0, "mode.contract.custom.said", is_missing);
    check.between(state.custom.calls, 0, 1e6, "mode.contract.custom.calls");
    check.between(static_cast<double>(state.custom.spoke_at), 0, 1e15, "mode.contract.custom.spoke_at");
}

} // namespace meatslicer::sim
