#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle smokehouse() {
    return oxide();
}

} // namespace meatslicer::view::themes
