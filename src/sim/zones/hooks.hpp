#pragma once

#include "meatslicer/sim/zones/in_force.hpp"
#include "sim/tick.hpp"
#include "sim/validity/checker.hpp"

// Where the rest of the rules call on the zone's. `BasicRule` says what each is for.
namespace meatslicer::sim {

void fit_out_for_rule(const ZoneRow& zone, std::vector<Room>& rooms, Random& random);
/// Puts the zone's rule in force in the present room, with a new state.
void begin_rule(Tick& tick);
void move_by_rule(Tick& tick);
void fight_by_rule(Tick& tick);
void calm_rule(Tick& tick);

double damage_by_rule(const Tick& tick, const Enemy& enemy, const Blow& blow, double amount);
void tell_rule_of_death(Tick& tick, const Enemy& enemy);
void tell_rule_of_blow(Tick& tick, Body& body, const Blow& blow);
void tell_rule_of_blast(Tick& tick, const Circle& area, int owner);

void check_rule(Checker& check, const ZoneRule& rule);
void check_markers(Checker& check, const Content& content, const LayoutRow& layout);
void check_rule_state(Checker& check, const World& world, const Content& content);

} // namespace meatslicer::sim
