#pragma once

// Fixed figures of the rules that the view must match.
namespace meatslicer::sim {

/// From the player's centre, along the aim.
inline constexpr double muzzle_distance = 64;
/// From a barrel's being struck to its blast.
inline constexpr double barrel_fuse = 0.6;

} // namespace meatslicer::sim
