#include "meatslicer/app/launch.hpp"

// On Windows this supplies the entry point, and hands over the arguments as UTF-8.
#undef SDL_MAIN_HANDLED
#include <SDL_main.h>

int main(int argc, char** argv) {
    return meatslicer::app::launch({argv + 1, argv + argc}, MEATSLICER_VERSION);
}
