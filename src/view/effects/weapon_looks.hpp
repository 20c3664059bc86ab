#pragma once

#include "drawing.hpp"
#include "meatslicer/sim/content.hpp"

#include <vector>

namespace meatslicer::view {

/// What a shot is made of, which decides how it leaves the gun and what it sheds.
enum class Stuff { bone, steel, blood, bile, fire, nerve };

struct WeaponLook {
    /// Of its shot, or of what it lobs.
    Sprite sprite;
    Stuff stuff = Stuff::bone;
    /// Of its flash, light and trail.
    Color colour;
    /// The muzzle flash's scale; zero for none.
    double flash = 0;
    /// How many pixels the picture recoils.
    double kick = 0;
    /// Seconds of flight that the trail covers.
    double trail = 0;
    /// Radians a second. With none, a shot faces its way.
    double spin = 0;
    /// From the middle of its shot to the nose.
    double reach = 0;
    /// About how many canvas pixels its shot fills.
    double area = 0;
};

/// The look that each weapon's `shot_art` names.
class WeaponLooks {
public:
    WeaponLooks() = default;
    WeaponLooks(const Sprites& sprites, const sim::Content& content);

    /// With no weapon, the look of an Offal Bomb.
    const WeaponLook& operator[](sim::WeaponRef weapon) const { return weapon ? looks_[weapon.index] : offal_; }

private:
    std::vector<WeaponLook> looks_;
    WeaponLook offal_;
};

} // namespace meatslicer::view
