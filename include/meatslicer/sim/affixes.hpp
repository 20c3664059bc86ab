#pragma once

#include "meatslicer/sim/content.hpp"
#include "meatslicer/sim/world.hpp"

#include <span>

// What can be seen of an elite's affixes, for the rules, the bot and the view.
namespace meatslicer::sim {

/// Without the empty places.
template <class AnyEnemy>
auto affixes_of(AnyEnemy& enemy) {
    return std::span(enemy.affixes.begin(), std::ranges::find(enemy.affixes, AffixRef{}, &Affix::row));
}

/// Does nothing with no affix, or no room for it.
void add_affix(Enemy& enemy, AffixRef affix);
/// Its row of that kind, or null.
const AffixRow* affix_of_kind(const Content& content, const Enemy& enemy, AffixKind kind);

/// The angle from the body to the middle of one of its plates.
double plate_angle(const AffixRow& row, const Enemy& enemy, int plate);
/// Whether a plate lies that way from the body, along a unit vector.
bool is_plated_toward(const AffixRow& row, const Enemy& enemy, Vec2 way);

/// Whether an enemy with this row of kind `ward` shelters the other just now.
bool wards(const Content& content, const AffixRow& row, const Enemy& warden, const Enemy& other);
/// Whether any does.
bool is_warded(const World& world, const Content& content, const Enemy& enemy);

/// How long its bristles are seen to rise before they answer a hit.
inline constexpr double bristle_time = 0.6;
/// Zero while they lie flat, and 1 while they answer hits.
double bristling(const AffixRow& row, const Affix& affix);

} // namespace meatslicer::sim
