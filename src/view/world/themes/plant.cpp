#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle plant() {
    return {.art = "plant",
            .mood = {rgb(0xffb860, 0.75), rgb(0xe0f0ff, 0.46)},
            .gloom = rgb(0x44485c),
            .grime = rgb(0x080a10),
            .ironwork = rgb(0xb0c8f0),
            .has_skylights = true,
            .pillar = "tank_pillar",
            .block = "block_1",
            .floor_features = {{{"manhole", Leak::steam}, {"bay_marking"}, {"gutter"}}},
            .wall_fittings = {{{"switch_box", Leak::sparks},
                               {"console", Leak::none, Mount::standing},
                               {"porthole"},
                               {"manifold", Leak::steam},
                               {"lockers", Leak::none, Mount::standing},
                               {"poster"},
                               {"outfall", Leak::none, Mount::standing},
                               {"vent", Leak::steam}}}};
}

} // namespace meatslicer::view::themes
