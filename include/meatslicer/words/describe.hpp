#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/player.hpp"

// Words for the player, with every figure taken from the tables. All of it is UTF-8. Each phrase is one whole format
// string, so that it could be translated.
namespace meatslicer::words {

/// One phrase an effect, such as "+25% damage". A row's `text` is its flavour, to show beside them. `power` is the
/// `sim::quirk_power` of whoever would hold it, where there is a run to ask.
std::vector<std::string> describe(const sim::Content& content, const std::vector<sim::Effect>& effects,
                                  const sim::Grant& grant, double power = 1);
/// What `times` tiers or stacks come to, without what happened only at pickup.
std::vector<std::string> describe_held(const sim::Content& content, const std::vector<sim::Effect>& effects,
                                       const sim::Grant& grant, int times, double power = 1);
std::vector<std::string> describe(const sim::Content& content, sim::ItemRef item, double power = 1);
std::vector<std::string> describe(const sim::Content& content, const sim::ModeRow& mode, sim::PerkOffer offer,
                                  double power = 1);
std::vector<std::string> describe(const sim::Content& content, sim::WeaponRef weapon);
std::vector<std::string> describe(const sim::Content& content, sim::ButcherRef butcher);
std::string describe(const sim::Content& content, sim::ActiveRef active);
/// What it costs and what it may give.
std::string describe(const sim::Content& content, sim::EncounterRef encounter);

} // namespace meatslicer::words
