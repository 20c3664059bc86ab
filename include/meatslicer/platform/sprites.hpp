#pragma once

#include "meatslicer/core/geometry.hpp"
#include "meatslicer/platform/font_files.hpp"

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::platform {

/// A handle that stays good when the tier changes. The default one draws nothing.
struct Sprite {
    int index = -1;

    friend constexpr bool operator==(Sprite, Sprite) = default;
    explicit constexpr operator bool() const { return index >= 0; }
};

enum class Tier { sd, hd };

struct SpriteCatalog;

/// Every sprite named by the atlases in `assets/sd` and `assets/hd`. Reads no pixels, so it needs no window.
class Sprites {
public:
    explicit Sprites(const std::filesystem::path& assets_dir);
    ~Sprites();

    /// One hash look-up. An unknown name gives a sprite that draws nothing, and is added to `missing()`.
    Sprite get(std::string_view name) const;
    /// For art that need not exist.
    std::optional<Sprite> find(std::string_view name) const;
    /// `prefix` + 0, 1, 2... for as long as they exist. Never empty: with no first frame it holds one missing sprite.
    std::vector<Sprite> frames(std::string_view prefix) const;
    /// Sorted.
    std::vector<std::string> names_starting(std::string_view prefix) const;

    /// The trimmed box about the origin, in canvas pixels. The same in both tiers, so that layouts do not move.
    core::Rect bounds(Sprite sprite) const;

    bool exists_in(Sprite sprite, Tier tier) const;

    /// Adds or replaces a sprite with a picture of its own, centred and fitted into a square of `size` canvas pixels.
    void add_picture(std::string_view name, const std::filesystem::path& file, double size);

    /// The number of a font in `assets/fonts`. Throws std::runtime_error.
    int font(std::string_view file) const;
    /// A mod's font, for the letters that ours lack.
    void add_font(const std::filesystem::path& file);
    const std::vector<int>& added_fonts() const;
    const FontFiles& fonts() const;

    /// Every name that `get` was asked for in vain. Tests require it to be empty.
    const std::set<std::string>& missing() const;
    /// One line for each atlas row, picture or font that could not be used.
    const std::vector<std::string>& problems() const;

    const SpriteCatalog& catalog() const { return *catalog_; }

private:
    std::unique_ptr<SpriteCatalog> catalog_;
};

} // namespace meatslicer::platform
