#pragma once

#include <SDL.h>

#include <filesystem>
#include <memory>
#include <string>

namespace meatslicer::platform {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    void operator()(char* text) const { SDL_free(text); }
};

template <class T>
using SdlHandle = std::unique_ptr<T, SdlDeleter>;

/// SDL takes and gives UTF-8 on every system.
inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace meatslicer::platform
