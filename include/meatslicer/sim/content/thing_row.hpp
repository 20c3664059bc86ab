#pragma once

#include "meatslicer/sim/basics.hpp"

#include <string>

namespace meatslicer::sim {

/// Furniture, stationery or produce: a body with a name and a price.
struct ThingRow {
    std::string id;
    std::string name;
    Material material = Material::wood;
    /// Of the floor that it covers: its width, then its depth.
    Vec2 size{32, 32};
    /// As wide as it is deep.
    bool round = false;
    /// Kilograms. Zero for one that is fixed in place.
    double mass = 1;
    double hp = 1;
    /// Multiplies its health, and is how many crashes it takes to break.
    int toughness = 1;
    /// In pounds.
    int price = 0;
    /// How high the surface is that others can stand on. Zero for none.
    double top = 0;
    /// Multiplies its material's: low for castors and for what rolls.
    double friction = 1;
    /// Of the puddle that it bursts into.
    double litres = 0;
    /// It can be ridden.
    bool seat = false;
    /// It hangs from a pivot over the place where it is put, and never breaks.
    bool swings = false;
    /// Names its sprites. With none, its id does; with no such sprites, it looks like a box of its material.
    std::string art;
    MEATSLICER_FIELDS(id, name, material, size, round, mass, hp, toughness, price, top, friction, litres, seat, swings,
                      art)

    const std::string& art_name() const { return art.empty() ? id : art; }
    double full_hp() const { return hp * toughness; }
};

} // namespace meatslicer::sim
