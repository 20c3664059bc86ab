#include "themes.hpp"

namespace meatslicer::view::themes {

ThemeStyle cold_store() {
    return plant();
}

} // namespace meatslicer::view::themes
