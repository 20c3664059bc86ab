#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle front_office() {
    return plant();
}

} // namespace meatslicer::view::themes
