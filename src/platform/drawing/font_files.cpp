#include "meatslicer/platform/font_files.hpp"

#include "platform/drawing/glyph_atlas.hpp"
#include "platform/sdl_handle.hpp"

#include <SDL_ttf.h>
#include <algorithm>
#include <cmath>
#include <map>

namespace meatslicer::platform {
namespace {

/// Large, so that the whole pixels in which SDL_ttf measures are fine enough.
constexpr int measuring_size = 1000;
/// At this density a point is a pixel.
constexpr double plain_dpi = 72;
constexpr double edge_width = 1.2;
/// Stems that straddle two pixels would otherwise look faint on the standard canvas.
constexpr double coarse_gamma = 0.8;

struct FontCloser {
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
};
using FontHandle = std::unique_ptr<TTF_Font, FontCloser>;

struct Font {
    FontHandle measuring;
    FontHandle painting;
};

class Library {
public:
    Library() {
        if (TTF_Init() != 0) {
            throw std::runtime_error(std::string("cannot draw text: ") + TTF_GetError());
        }
    }
    ~Library() { TTF_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
};

/// `origin` is in the surface's pixels.
GlyphPicture trimmed(const SDL_Surface& surface, core::Vec2 origin, double gamma) {
    const auto alpha_at = [&](int x, int y) {
        return static_cast<const Uint32*>(surface.pixels)[y * (surface.pitch / 4) + x] >> 24;
    };
    SDL_Rect ink{};
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) {
            if (const SDL_Rect dot{x, y, 1, 1}; alpha_at(x, y) > 0) {
                SDL_UnionRect(&ink, &dot, &ink);
            }
        }
    }
    if (ink.w == 0) {
        return {};
    }
    GlyphPicture picture{Bitmap(ink.w + 2, ink.h + 2), origin - core::Vec2{ink.x - 1.0, ink.y - 1.0}};
    for (int y = 0; y < ink.h; ++y) {
        for (int x = 0; x < ink.w; ++x) {
            const double coverage = std::pow(alpha_at(ink.x + x, ink.y + y) / 255.0, gamma);
            picture.bitmap.row(y + 1)[x + 1] = to_pixel(white.faded(coverage));
        }
    }
    return picture;
}

} // namespace

struct FontFiles::State {
    Library library;
    std::vector<Font> fonts;
    std::map<std::filesystem::path, int> numbers;
};

FontFiles::FontFiles() : state_(std::make_unique<State>()) {}

FontFiles::~FontFiles() = default;

int FontFiles::open(const std::filesystem::path& file) {
    if (!state_->numbers.contains(file)) {
        const std::string name = to_utf8(file);
        Font font{FontHandle(TTF_OpenFont(name.c_str(), measuring_size)), FontHandle(TTF_OpenFont(name.c_str(), 1))};
        if (!font.measuring || !font.painting) {
            throw std::runtime_error(name + ": cannot be read as a font: " + TTF_GetError());
        }
        TTF_SetFontHinting(font.measuring.get(), TTF_HINTING_NONE);
        TTF_SetFontHinting(font.painting.get(), TTF_HINTING_LIGHT);
        state_->numbers[file] = static_cast<int>(state_->fonts.size());
        state_->fonts.push_back(std::move(font));
    }
    return state_->numbers[file];
}

std::optional<LetterMetrics> FontFiles::measure(int font, char32_t letter) const {
    TTF_Font* handle = state_->fonts[font].measuring.get();
    int top = 0;
    int advance = 0;
    if (TTF_GlyphIsProvided32(handle, letter) == 0 ||
        TTF_GlyphMetrics32(handle, letter, nullptr, nullptr, nullptr, &top, &advance) != 0) {
        return std::nullopt;
    }
    return LetterMetrics{1.0 * advance / measuring_size, 1.0 * top / measuring_size};
}

GlyphPicture FontFiles::paint(const Glyph& glyph, double resolution) const {
    TTF_Font* font = state_->fonts[glyph.font].painting.get();
    const double dpi = plain_dpi * resolution;
    const int outline = glyph.edge ? static_cast<int>(std::lround(edge_width * resolution)) : 0;
    TTF_SetFontOutline(font, 0);
    TTF_SetFontSizeDPI(font, glyph.size, static_cast<unsigned>(std::lround(dpi * glyph.width / 100)),
                       static_cast<unsigned>(std::lround(dpi)));
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, glyph.letter, &left, nullptr, nullptr, &top, nullptr);
    // SDL_ttf widens its surface for whatever sticks out to the left or above the ascent.
    const core::Vec2 origin{1.0 * outline + std::max(0, -left), 1.0 * outline + std::max(top, TTF_FontAscent(font))};
    TTF_SetFontOutline(font, outline);
    const SdlHandle<SDL_Surface> surface(TTF_RenderGlyph32_Blended(font, glyph.letter, {255, 255, 255, 255}));
    return surface ? trimmed(*surface, origin, resolution == 1 || glyph.edge ? coarse_gamma : 1) : GlyphPicture{};
}

} // namespace meatslicer::platform
