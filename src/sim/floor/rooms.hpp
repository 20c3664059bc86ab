#pragma once

#include "sim/tick.hpp"

namespace meatslicer::sim {

/// How far inside a door the players arrive, and how far inside the walls a wave appears.
inline constexpr double entry_depth = 44;
inline constexpr double spawn_margin = 40;

/// In the `chosen` zone, if that is one of the floor's act.
void begin_floor(Tick& tick, int floor, ZoneRef chosen = {});
/// Through the door on side `from`, or into the middle.
void enter_room(Tick& tick, int index, std::optional<Side> from);
/// Whoever walks out takes everyone along, once they have been waited for.
void take_doors(Tick& tick, const Inputs& inputs);
/// Opens any secret wall that the area touches.
void reveal_secrets(Tick& tick, const Circle& area);

/// Where a wave may appear. In a room larger than the screen it keeps near the players, who would else wait for it.
Rect spawn_area(const World& world);
void send_wave(Tick& tick);
/// Sends the next wave, or clears the room.
void run_waves(Tick& tick);
void clear_room(Tick& tick);

/// The stream for one purpose in the current room, the same however the fights went.
Random room_stream(const World& world, std::string_view purpose, int slot = 0);

} // namespace meatslicer::sim
