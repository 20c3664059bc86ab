#include "sim/zones/hooks.hpp"

#include "sim/enemies/leavings.hpp"
#include "sim/zones/freezing.hpp"
#include "sim/zones/grease.hpp"
#include "sim/zones/machine_strokes.hpp"
#include "sim/zones/stampede.hpp"

namespace meatslicer::sim {
namespace {

bool is_among(std::string_view names, std::string_view name) {
    while (!names.empty()) {
        if (core::take_name(names) == name) {
            return true;
        }
    }
    return false;
}

template <class... Rules>
bool is_marker_name(std::type_identity<std::variant<Rules...>>, std::string_view name) {
    return (is_among(Rules::marker_names, name) || ...);
}

} // namespace

void fit_out_for_rule(const ZoneRow& zone, std::vector<Room>& rooms, Random& random) {
    for (Room& room : rooms) {
        std::visit([&](const auto& rule) { rule.fit_out(room, random); }, zone.rule);
    }
}

void begin_rule(Tick& tick) {
    World& world = tick.world;
    world.stampedes.clear();
    world.grease.patches.clear();
    world.grease.blaze = {};
    world.rule = NoRuleState{};
    if (world.zone) {
        const auto enter = [&]<class Rule>(const Rule& rule) {
            rule.enter(tick, world.rule.emplace<typename Rule::State>());
        };
        std::visit(enter, tick.content[world.zone].rule);
    }
}

void move_by_rule(Tick& tick) {
    visit_rule(tick.world, tick.content, [&](const auto& rule, auto& state) { rule.move(tick, state); });
}

void fight_by_rule(Tick& tick) {
    // An event holds no danger but what its card has named.
    if (!tick.world.room().cleared && tick.world.room().type != RoomType::event) {
        visit_rule(tick.world, tick.content, [&](const auto& rule, auto& state) { rule.fight(tick, state); });
    }
    run_stampedes(tick);
    run_machine_strokes(tick);
    run_grease(tick);
    run_freezing(tick);
}

void calm_rule(Tick& tick) {
    visit_rule(tick.world, tick.content, [&](const auto& rule, auto& state) { rule.calm(tick, state); });
}

double damage_by_rule(const Tick& tick, const Enemy& enemy, const Blow& blow, double amount) {
    visit_rule(tick.world, tick.content,
               [&](const auto& rule, const auto& state) { amount = rule.damage_to(state, enemy, blow, amount); });
    return amount;
}

void tell_rule_of_death(Tick& tick, const Enemy& enemy) {
    visit_rule(tick.world, tick.content, [&](const auto& rule, auto& state) { rule.on_death(tick, state, enemy); });
}

void tell_rule_of_blow(Tick& tick, Body& body, const Blow& blow) {
    visit_rule(tick.world, tick.content,
               [&](const auto& rule, auto& state) { rule.on_body_struck(tick, state, body, blow); });
}

void tell_rule_of_blast(Tick& tick, const Circle& area, int owner) {
    light_grease(tick, area, {}, owner);
    visit_rule(tick.world, tick.content, [&](const auto& rule, auto& state) { rule.on_blast(tick, state, area); });
}

Dangers room_dangers(const World& world, const Content& content) {
    Dangers dangers;
    if (!world.room().cleared) {
        list_stampede_dangers(world, dangers);
        list_machine_dangers(world, dangers);
        list_mine_dangers(world, dangers);
        list_grease_dangers(world, dangers);
        visit_rule(world, content,
                   [&](const auto& rule, const auto& state) { rule.list_dangers(world, state, dangers); });
    }
    return dangers;
}

std::optional<Obstruction> obstruction(const World& world, const Content& content, Vec2 from, Vec2 to) {
    std::optional<Obstruction> first = obstruction(world.room(), from, to);
    visit_rule(world, content,
               [&](const auto& rule, const auto& state) { rule.obstruct(world.room(), state, from, to, first); });
    return first;
}

void check_rule(Checker& check, const ZoneRule& rule) {
    const auto check_figures = [&]<class Rule>(const Rule& figures) {
        Checker own;
        figures.check(own);
        if (const std::optional<Fault>& fault = own.fault()) {
            check.require(false, "rule." + std::string(Rule::variant_name) + "." + fault->path, fault->cause);
        }
    };
    std::visit(check_figures, rule);
}

void check_markers(Checker& check, const Content& content, const LayoutRow& layout) {
    check.at_most(layout.markers, most_count, "markers");
    check.each("markers", layout.markers, [&](const Marker& marker) {
        check.require(content.rules.shapes[layout.shape].bounds.encloses(marker.area) &&
                          marker.area.shorter_side() >= 1,
                      "area", "must lie inside the room");
        // A mod may give a zone another rule, or none, and leave its layouts as they are.
        check.require(is_marker_name(std::type_identity<ZoneRule>{}, marker.name), "name", "means nothing to any rule");
    });
}

void check_rule_state(Checker& check, const World& world, const Content& content) {
    bool fits = std::holds_alternative<NoRuleState>(world.rule);
    visit_rule(world, content, [&](const auto& rule, const auto& state) { fits = rule.fits(world, state); });
    check.require(fits, "rule", "does not fit this zone's rule");
    check.each("rooms", world.rooms, [&](const Room& room) {
        check.at_most(room.markers, most_count, "markers");
        check.each("markers", room.markers, [&](const Marker& marker) {
            check.require(room.bounds.encloses(marker.area) && marker.area.shorter_side() >= 1, "area",
                          "lies outside the room");
        });
    });
    check_machine_strokes(check, world);
    check_grease(check, world);
    check.at_most(world.stampedes, max_stampedes, "stampedes");
    check.each("stampedes", world.stampedes, [&](const Stampede& stampede) {
        const Rect& area = stampede.lane.area;
        check.require(world.room().bounds.inset(-1).encloses(area) && area.shorter_side() > 0, "lane",
                      "lies outside the room");
        check.between(stampede.age, 0, 1000, "age");
        stampede.drove.check(check);
    });
}

} // namespace meatslicer::sim
