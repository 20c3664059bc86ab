#include "platform/drawing/renderer.hpp"

#include "meatslicer/core/text.hpp"

#include <SDL_opengl.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#ifdef _WIN32
#include <d3d9.h>
#endif

namespace meatslicer::platform {
namespace {

constexpr std::array imitations{"software", "llvmpipe", "softpipe", "swiftshader", "gdi generic", "microsoft basic"};

std::string_view kind_of(SDL_Renderer* renderer) {
    SDL_RendererInfo info{.name = ""};
    SDL_GetRendererInfo(renderer, &info);
    return info.name;
}

/// What the driver calls itself. Empty if it cannot be asked.
std::string driver_of(SDL_Renderer* renderer) {
#ifdef _WIN32
    if (kind_of(renderer) == "direct3d") {
        const auto release = [](IUnknown* object) { object->Release(); };
        const std::unique_ptr<IDirect3D9, decltype(release)> direct3d(Direct3DCreate9(D3D_SDK_VERSION));
        D3DADAPTER_IDENTIFIER9 adapter{};
        return direct3d && SUCCEEDED(direct3d->GetAdapterIdentifier(D3DADAPTER_DEFAULT, 0, &adapter))
                   ? adapter.Description
                   : "";
    }
#endif
    if (!kind_of(renderer).starts_with("opengl")) {
        return "";
    }
    const auto get_string = reinterpret_cast<const GLubyte*(APIENTRY*)(GLenum)>(SDL_GL_GetProcAddress("glGetString"));
    const GLubyte* name = get_string != nullptr ? get_string(GL_RENDERER) : nullptr;
    return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

} // namespace

SdlHandle<SDL_Renderer> open_renderer(SDL_Window* window) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SdlHandle<SDL_Renderer> renderer(
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE));
    // sdl2-compat hands this one out whatever was asked for. It accepts our blending, and then draws black boxes.
    if (renderer && kind_of(renderer.get()) == "software") {
        renderer.reset();
        SDL_SetError("SDL has only its software renderer");
    }
    return renderer;
}

bool has_hardware_renderer() {
    // On a window of its own, since one that has had a renderer may refuse plain pixels.
    const SdlHandle<SDL_Window> window(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_HIDDEN));
    const SdlHandle<SDL_Renderer> renderer = window ? open_renderer(window.get()) : nullptr;
    if (!renderer) {
        return false;
    }
    const std::string driver = core::folded(driver_of(renderer.get()));
    return std::ranges::none_of(imitations, [&](const char* name) { return driver.find(name) != std::string::npos; });
}

} // namespace meatslicer::platform
