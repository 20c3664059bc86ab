#pragma once

#include "meatslicer/platform/sprites.hpp"

#include <cstddef>
#include <functional>
#include <unordered_map>

namespace meatslicer::platform {

struct PageFile {
    std::filesystem::path file;
    Tier tier;
    /// Kept in memory only while it is in use.
    bool on_demand = false;
    /// The first frame shows it, so it is asked for at once even if it is on demand.
    bool opens_the_game = false;
};

/// Where one tier keeps a sprite.
struct Cell {
    int page = -1;
    /// In page pixels.
    core::Rect source;
    /// In canvas pixels about the origin.
    core::Rect bounds;
};

struct SpriteRow {
    Cell sd;
    Cell hd;

    const Cell& in(Tier tier) const { return tier == Tier::sd ? sd : hd; }
    /// The cell that layouts measure.
    const Cell& standard() const { return sd.page >= 0 ? sd : hd; }
};

struct SpriteCatalog {
    struct NameHash {
        using is_transparent = void;
        std::size_t operator()(std::string_view name) const { return std::hash<std::string_view>{}(name); }
    };

    std::vector<PageFile> pages;
    std::vector<SpriteRow> rows;
    std::unordered_map<std::string, int, NameHash, std::equal_to<>> index_of;
    std::filesystem::path font_folder;
    FontFiles fonts;
    std::vector<int> added_fonts;
    std::set<std::string> missing;
    std::vector<std::string> problems;
};

} // namespace meatslicer::platform
