#include "meatslicer/platform/sprites.hpp"

#include "meatslicer/platform/image.hpp"
#include "platform/drawing/catalog.hpp"
#include "platform/sdl_handle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <locale>
#include <sstream>
#include <stdexcept>

namespace meatslicer::platform {
namespace {

namespace fs = std::filesystem;

SpriteRow& row_named(SpriteCatalog& catalog, std::string name) {
    const auto [place, is_new] = catalog.index_of.try_emplace(std::move(name), static_cast<int>(catalog.rows.size()));
    if (is_new) {
        catalog.rows.emplace_back();
    }
    return catalog.rows[place->second];
}

bool opens_the_game(const fs::path& atlas) {
    return atlas.stem() == "title" || atlas.stem() == "ui";
}

void read_atlas(SpriteCatalog& catalog, const fs::path& file, Tier tier) {
    std::ifstream lines(file);
    std::unordered_map<std::string, int> pages;
    std::istringstream words;
    words.imbue(std::locale::classic());
    int line_number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++line_number;
        words.clear();
        words.str(line);
        std::string name;
        if (!(words >> name) || name.starts_with('#')) {
            continue;
        }
        std::string page;
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        core::Vec2 origin;
        double scale = 0;

        words >> page >> x >> y >> width >> height >> origin.x >> origin.y >> scale;
        if (!words || x < 0 || y < 0 || width < 0 || height < 0 || scale <= 0) {
            catalog.problems.push_back(fmt::format("{}:{}: expected name page x y width height origin_x origin_y scale",
                                                   to_utf8(file), line_number));
            continue;
        }
        const auto [place, is_new] = pages.try_emplace(page, static_cast<int>(catalog.pages.size()));
        if (is_new) {
            catalog.pages.push_back({file.parent_path() / path_from_utf8(page), tier, false, opens_the_game(file)});
        }
        SpriteRow& row = row_named(catalog, std::move(name));
        // Named first: given a braced list to assign to a conditional, GCC 12 leaves its second arm zeroed.
        Cell& cell = tier == Tier::sd ? row.sd : row.hd;
        cell = {place->second, core::Rect::sized(x, y, width, height),
                core::Rect::sized(-origin.x / scale, -origin.y / scale, width / scale, height / scale)};
    }
}

void read_tier(SpriteCatalog& catalog, const fs::path& folder, Tier tier) {
    std::vector<fs::path> atlases;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
        if (entry.path().extension() == ".atlas") {
            atlases.push_back(entry.path());
        }
    }
    std::sort(atlases.begin(), atlases.end());
    // Pages are decoded in this order.
    std::stable_partition(atlases.begin(), atlases.end(), opens_the_game);
    for (const fs::path& atlas : atlases) {
        read_atlas(catalog, atlas, tier);
    }
}

/// Each line of the list is the start of some pages' names.
void mark_on_demand(SpriteCatalog& catalog, const fs::path& list) {
    std::ifstream lines(list);
    for (std::string start; std::getline(lines >> std::ws, start);) {
        start.erase(start.find_last_not_of(" \r") + 1);
        for (PageFile& page : catalog.pages) {
            page.on_demand = page.on_demand || to_utf8(page.file.filename()).starts_with(start);
        }
    }
}

} // namespace

Sprites::Sprites(const fs::path& assets_dir) : catalog_(std::make_unique<SpriteCatalog>()) {
    catalog_->font_folder = assets_dir / "fonts";
    read_tier(*catalog_, assets_dir / "hd", Tier::hd);
    read_tier(*catalog_, assets_dir / "sd", Tier::sd);
    mark_on_demand(*catalog_, assets_dir / "on_demand.txt");
}

Sprites::~Sprites() = default;

Sprite Sprites::get(std::string_view name) const {
    const std::optional<Sprite> sprite = find(name);
    if (!sprite) {
        catalog_->missing.emplace(name);
    }
    return sprite.value_or(Sprite{});
}

std::optional<Sprite> Sprites::find(std::string_view name) const {
    const auto place = catalog_->index_of.find(name);
    return place == catalog_->index_of.end() ? std::nullopt : std::optional(Sprite{place->second});
}

std::vector<Sprite> Sprites::frames(std::string_view prefix) const {
    std::vector<Sprite> found{get(fmt::format("{}0", prefix))};
    while (const std::optional<Sprite> next = find(fmt::format("{}{}", prefix, found.size()))) {
        found.push_back(*next);
    }
    return found;
}

std::vector<std::string> Sprites::names_starting(std::string_view prefix) const {
    std::vector<std::string> names;
    for (const auto& [name, index] : catalog_->index_of) {
        if (name.starts_with(prefix)) {
            names.push_back(name);
        }
    }
    std::sort(names.begin(), names.end());
    return names;
}

core::Rect Sprites::bounds(Sprite sprite) const {
    return sprite ? catalog_->rows[sprite.index].standard().bounds : core::Rect{};
}

int Sprites::font(std::string_view file) const {
    return catalog_->fonts.open(catalog_->font_folder / file);
}

void Sprites::add_font(const fs::path& file) {
    try {
        catalog_->added_fonts.push_back(catalog_->fonts.open(file));
    } catch (const std::runtime_error& error) {
        catalog_->problems.emplace_back(error.what());
    }
}

const std::vector<int>& Sprites::added_fonts() const {
    return catalog_->added_fonts;
}

const FontFiles& Sprites::fonts() const {
    return catalog_->fonts;
}

bool Sprites::exists_in(Sprite sprite, Tier tier) const {
    return sprite && catalog_->rows[sprite.index].in(tier).page >= 0;
}

void Sprites::add_picture(std::string_view name, const fs::path& file, double size) {
    try {
        const Image image = load_image(file);
        const core::Vec2 pixels{1.0 * image.width, 1.0 * image.height};
        Cell cell{static_cast<int>(catalog_->pages.size()), core::Rect::sized(0, 0, pixels.x, pixels.y),
                  core::Rect::around({}, pixels * (size / 2 / std::max(pixels.x, pixels.y)))};
        SpriteRow& row = row_named(*catalog_, std::string(name));
        row.sd = cell;
        ++cell.page;
        row.hd = cell;
        catalog_->pages.insert(catalog_->pages.end(), {{file, Tier::sd}, {file, Tier::hd}});
    } catch (const std::runtime_error& error) {
        catalog_->problems.emplace_back(error.what());
    }
}

const std::set<std::string>& Sprites::missing() const {
    return catalog_->missing;
}

const std::vector<std::string>& Sprites::problems() const {
    return catalog_->problems;
}

} // namespace meatslicer::platform
