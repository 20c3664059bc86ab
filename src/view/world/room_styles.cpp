#include "room_styles.hpp"

#include "themes/themes.hpp"

namespace meatslicer::view {

using sim::RoomType;

const ThemeStyle& style_of(sim::Theme theme) {
    static const core::EnumMap<sim::Theme, ThemeStyle> styles{
        {themes::abattoir(), themes::plant(), themes::oxide(), themes::flesh(), themes::stockyard(),
         themes::kill_floor(), themes::cold_store(), themes::smokehouse(), themes::rendering_plant(), themes::the_gut(),
         themes::front_office()}};
    return styles[theme];
}

Mood mood_of(const sim::Room& room) {
    const Mood usual = style_of(room.theme).mood;
    switch (room.type) {
    case RoomType::boss:
        return {style_of(room.theme).boss_lamp, usual.overhead.faded(style_of(room.theme).boss_overhead)};
    case RoomType::item: return {rgb(0xffc868, 0.3), usual.overhead.faded(0.2)};
    case RoomType::event: return {usual.lamp.faded(0.6), usual.overhead.faded(0.6)};
    case RoomType::counter: return {rgb(0xffd898, 0.3), rgb(0xffe8c0, 0.4)};
    case RoomType::block: return {platform::transparent, platform::transparent};
    case RoomType::secret: return {platform::transparent, rgb(0x80b0ff, 0.25)};
    default: return usual;
    }
}

} // namespace meatslicer::view
