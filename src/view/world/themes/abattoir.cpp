#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle abattoir() {
    return {.art = "abattoir",
            .mood = {rgb(0xffd898, 0.55), rgb(0xd0e0e0, 0.44)},
            .gloom = rgb(0x344458),
            .grime = rgb(0x200c0c, 0.7),
            .ironwork = rgb(0xd8e8e0),
            .has_skylights = true,
            .has_tiled_border = true,
            .pillar = "pillar",
            .block = "block_0",
            .floor_features = {{{"drain", Leak::steam}, {"gutter"}, {"puddle"}}},
            .wall_fittings = {{{"tool_rack"},
                               {"sink", Leak::none, Mount::standing},
                               {"aprons"},
                               {"poster"},
                               {"shelf"},
                               {"lockers", Leak::none, Mount::standing},
                               {"vent", Leak::steam},
                               {"outfall", Leak::none, Mount::standing}}}};
}

} // namespace meatslicer::view::themes
