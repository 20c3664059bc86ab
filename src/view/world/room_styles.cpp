#include "room_styles.hpp"

namespace meatslicer::view {
namespace {

using sim::RoomType;

constexpr Mount standing = Mount::standing;

// Warm lamps against cold shadows, or the other way about where the floor itself is warm.
// clang-format off
constexpr core::EnumMap<sim::Theme, ThemeStyle> styles{{{
    {{rgb(0xffd898, 0.55), rgb(0xd0e0e0, 0.44)}, rgb(0x344458), rgb(0x200c0c, 0.7), rgb(0xd8e8e0), "work_lamp",
     {{{"drain", Leak::steam}, {"gutter"}, {"puddle"}}},
     {{{"tool_rack"}, {"sink", Leak::none, standing}, {"aprons"}, {"poster"}, {"shelf"},
       {"lockers", Leak::none, standing}, {"vent", Leak::steam}, {"outfall", Leak::none, standing}}}},
    {{rgb(0xffb860, 0.75), rgb(0xe0f0ff, 0.46)}, rgb(0x44485c), rgb(0x080a10), rgb(0xb0c8f0), "work_lamp",
     {{{"manhole", Leak::steam}, {"bay_marking"}, {"gutter"}}},
     {{{"switch_box", Leak::sparks}, {"console", Leak::none, standing}, {"porthole"}, {"manifold", Leak::steam},
       {"lockers", Leak::none, standing}, {"poster"}, {"outfall", Leak::none, standing}, {"vent", Leak::steam}}}},
    {{rgb(0xc8f0e8, 0.6), rgb(0xffe8cc, 0.46)}, rgb(0x484850), rgb(0x140a06), rgb(0xd0b4a4), "work_lamp",
     {{{"grate", Leak::embers}, {"long_grate", Leak::embers}, {"drain"}}},
     {{{"oven", Leak::embers, standing}, {"chains"}, {"manifold", Leak::steam}, {"shelf"},
       {"oven", Leak::embers, standing}, {"tool_rack"}, {"outfall", Leak::none, standing}, {"porthole"}}}},
    {{rgb(0xffe0b8, 0.5), rgb(0xe8e8dc, 0.42)}, rgb(0x404450), rgb(0x200c14), platform::white, "gland_lamp",
     {{{"sleeping_eye"}, {"suture"}, {"pores", Leak::breath}}},
     {{{"wall_eye"}, {"boils"}, {"wall_mouth", Leak::breath}, {"swallowed"}, {"wall_eye"}, {"porthole"},
       {"wall_mouth", Leak::breath}, {"swallowed"}}}},
}}};
// clang-format on

} // namespace

const ThemeStyle& style_of(sim::Theme theme) {
    return styles[theme];
}

Mood mood_of(const sim::Room& room) {
    const Mood usual = styles[room.theme].mood;
    switch (room.type) {
    case RoomType::boss:
        // Red light would turn a floor of flesh the colour of blood.
        return {room.theme == sim::Theme::flesh ? rgb(0xe8c890, 0.4) : rgb(0xff5028, 0.7), usual.overhead.faded(0.3)};
    case RoomType::item: return {rgb(0xffc868, 0.3), usual.overhead.faded(0.2)};
    case RoomType::counter: return {rgb(0xffd898, 0.3), rgb(0xffe8c0, 0.4)};
    case RoomType::block: return {platform::transparent, platform::transparent};
    case RoomType::secret: return {platform::transparent, rgb(0x80b0ff, 0.25)};
    default: return usual;
    }
}

} // namespace meatslicer::view
