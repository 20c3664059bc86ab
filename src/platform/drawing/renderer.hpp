#pragma once

#include "platform/sdl_handle.hpp"

namespace meatslicer::platform {

/// One of SDL's renderers that goes through a graphics driver, or none.
SdlHandle<SDL_Renderer> open_renderer(SDL_Window* window);

/// False where the driver only imitates a GPU, since our own rasteriser is then much quicker.
bool has_hardware_renderer();

} // namespace meatslicer::platform
