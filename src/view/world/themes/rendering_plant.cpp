#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle rendering_plant() {
    return plant();
}

} // namespace meatslicer::view::themes
