#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

namespace meatslicer::words {

struct Change {
    std::string name;
    std::string before;
    std::string after;
    bool better = true;
};

/// What taking it now would change for this player.
std::vector<Change> preview(const sim::World& world, const sim::Content& content, const sim::Player& player,
                            sim::ItemRef item);
std::vector<Change> preview(const sim::World& world, const sim::Content& content, const sim::Player& player,
                            sim::PerkOffer offer);
/// Against the special that it would replace, or the sidearm.
std::vector<Change> preview(const sim::World& world, const sim::Content& content, const sim::Player& player,
                            sim::WeaponRef weapon);

} // namespace meatslicer::words
