#pragma once

#include "fixtures.hpp"

namespace meatslicer::view {

/// The pictures of every door of one make: steel, or flesh.
struct DoorArt {
    /// What tells an ordinary door from a rich room's and a boss's.
    struct Finish {
        Finish(const Sprites& sprites, std::string_view make, std::string_view name)
            : low_frame(room_sprite(sprites, fmt::format("door/{}/{}/low", make, name))),
              tall_frame(room_sprite(sprites, fmt::format("door/{}/{}/tall", make, name))),
              side_frame(room_sprite(sprites, fmt::format("door/{}/{}/side", make, name))),
              post(room_sprite(sprites, fmt::format("door/{}/{}/post", make, name))) {}

        Sprite low_frame;
        Sprite tall_frame;
        Sprite side_frame;
        Sprite post;
    };

    DoorArt(const Sprites& sprites, std::string_view make)
        : shutter(room_sprite(sprites, fmt::format("door/{}/shutter", make))),
          side_gate(room_sprite(sprites, fmt::format("door/{}/side_gate", make))),
          south_gate(room_sprite(sprites, fmt::format("door/{}/south_gate", make))),
          side_recess(room_sprite(sprites, fmt::format("door/{}/side_recess", make))),
          south_recess(room_sprite(sprites, fmt::format("door/{}/south_recess", make))), plain(sprites, make, "plain"),
          brass(sprites, make, "brass"), boss(sprites, make, "boss") {}

    const Finish& finish_for(sim::RoomType behind) const {
        const bool rich = behind == sim::RoomType::item || behind == sim::RoomType::counter;
        return behind == sim::RoomType::boss ? boss : rich ? brass : plain;
    }

    Sprite shutter;
    Sprite side_gate;
    Sprite south_gate;
    Sprite side_recess;
    Sprite south_recess;
    Finish plain;
    Finish brass;
    Finish boss;
};

} // namespace meatslicer::view
