#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle oxide() {
    return {.art = "oxide",
            .mood = {rgb(0xc8f0e8, 0.6), rgb(0xffe8cc, 0.46)},
            .gloom = rgb(0x484850),
            .grime = rgb(0x140a06),
            .ironwork = rgb(0xd0b4a4),
            .pillar = "brick_pillar",
            .block = "block_2",
            .floor_features = {{{"grate", Leak::embers}, {"long_grate", Leak::embers}, {"drain"}}},
            .wall_fittings = {{{"oven", Leak::embers, Mount::standing},
                               {"chains"},
                               {"manifold", Leak::steam},
                               {"shelf"},
                               {"oven", Leak::embers, Mount::standing},
                               {"tool_rack"},
                               {"outfall", Leak::none, Mount::standing},
                               {"porthole"}}}};
}

} // namespace meatslicer::view::themes
