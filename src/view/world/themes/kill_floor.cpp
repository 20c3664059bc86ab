#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle kill_floor() {
    return abattoir();
}

} // namespace meatslicer::view::themes
