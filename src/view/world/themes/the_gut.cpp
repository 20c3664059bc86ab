#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle the_gut() {
    return flesh();
}

} // namespace meatslicer::view::themes
