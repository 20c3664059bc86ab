#include "storage/tables/mod_folder.hpp"

#include "meatslicer/sim/content.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/ids.hpp"
#include "storage/json/node.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/catalogue.hpp"
#include "storage/tables/picture_size.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

constexpr int deepest_search = 4;
constexpr std::size_t most_unused_named = 8;
constexpr std::string_view archives = ".zip, .7z, .rar, .tar, .gz, .tgz, .xz";
constexpr std::string_view pictures = ".png, .jpg, .jpeg";
constexpr std::string_view other_pictures = ".webp, .gif, .bmp, .tga, .tif, .tiff, .svg, .ico, .avif, .heic";
constexpr std::string_view other_tables = ".txt, .rtf, .jsonc, .json5, .jsn, .js, .yaml, .yml, .toml, .csv";
constexpr std::string_view icon_kinds = "item, perk, active, weapon, recipe";
constexpr std::string_view fonts = ".ttf, .otf, .ttc";

bool is_one_of(const fs::path& file, std::string_view extensions) {
    while (!extensions.empty()) {
        if (has_extension(file, core::take_name(extensions))) {
            return true;
        }
    }
    return false;
}

bool starts_with_an_icon_kind(std::string_view name) {
    for (std::string_view kinds = icon_kinds; !kinds.empty();) {
        if (name.starts_with(core::take_name(kinds))) {
            return true;
        }
    }
    return false;
}

/// Systems and tools leave these behind.
bool is_hidden(const fs::path& path) {
    const std::string name = shown(path.filename());
    return name.starts_with('.') || name == "__MACOSX";
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

/// The table that a name such as "items.json.txt" begins with, or null.
const Field* table_meant_by(const fs::path& file) {
    const std::string name = shown(file.filename());
    return find_field(type_of<sim::Content>(), to_id(name.substr(0, name.find('.'))));
}

class Sorter {
public:
    explicit Sorter(fs::path mod) : mod_(std::move(mod)) { search(mod_, {}, 0); }

    ModFolder found;

private:
    /// `branch` is the folder of the mod's own that this one lies in.
    void search(const fs::path& folder, const std::string& branch, int depth) {
        for (const fs::path& path : list_folder(folder)) {
            if (++seen_ > limits::mod_files) {
                throw Error(fmt::format("{}: holds more than the limit of {} files", shown(mod_), limits::mod_files));
            }
            if (is_hidden(path)) {
                continue;
            }
            if (!is_folder(path)) {
                sort(path, branch, depth);
            } else if (depth < deepest_search) {
                search(path, depth == 0 ? to_id(shown(path.filename())) : branch, depth + 1);
            }
        }
    }

    void sort(const fs::path& file, const std::string& branch, int depth) {
        const bool is_json = has_extension(file, ".json");
        const std::string folder = to_id(shown(file.parent_path().filename()));
        const bool seems_an_icon = branch == "icons" || branch == "icon" || starts_with_an_icon_kind(folder);
        if (is_json && depth == 0) {
            found.tables.push_back(file);
        } else if (is_one_of(file, fonts)) {
            found.fonts.push_back(file);
        } else if (is_one_of(file, pictures) && branch == "icons" && depth <= 2) {
            found.icons.push_back(file);
        } else if (is_one_of(file, pictures) && (seems_an_icon || shown(file.stem()).find('_') != std::string::npos)) {
            leave(file, fmt::format("if it is an icon, move it to icons/KIND/, where KIND is one of {}", icon_kinds));
        } else if (is_one_of(file, other_pictures) && seems_an_icon) {
            leave(file, "save it as a PNG");
        } else if (is_one_of(file, archives)) {
            leave(file, "unpack it");
        } else if (const Field* table = table_meant_by(file); table != nullptr && is_json) {
            leave(file, fmt::format("it lies too deep; move it up to {}", shown(mod_ / file.filename())));
        } else if (table != nullptr && depth == 0 && (!file.has_extension() || is_one_of(file, other_tables))) {
            leave(file, fmt::format("save it as JSON, named {}.json", table->name));
        }
    }

    void leave(const fs::path& file, std::string_view mend) {
        if (found.unused.size() < most_unused_named) {
            found.unused.push_back(fmt::format("{} is not used: {}", shown(file), mend));
        }
    }

    fs::path mod_;
    std::size_t seen_ = 0;
};

void check_picture(const fs::path& file) {
    const std::optional<int> side = longest_side_of(read_file(file, limits::icon_bytes));
    if (!side) {
        throw Error(shown(file) + ": not a PNG or JPEG picture");
    }
    if (*side > limits::icon_side) {
        throw Error(fmt::format("{}: a side of {} pixels; the limit is {}", shown(file), *side, limits::icon_side));
    }
}

std::string sprite_for(const fs::path& file, const sim::Content& content) {
    const std::string id = shown(file.stem());
    switch (choose_name("icon folder", shown(file.parent_path().filename()), icon_kinds)) {
    case 0: return "item/" + content.items[choose_row("item", id, content.items)].id;
    case 1: return "perk/" + content.perks[choose_row("perk", id, content.perks)].id;
    case 2: return "active/" + content.actives[choose_row("active", id, content.actives)].id;
    case 3: return "weapon/" + content.weapons[choose_row("weapon", id, content.weapons)].id;
    default: return "recipe/" + content.recipes[choose_row("recipe", id, content.recipes)].id;
    }
}

} // namespace

ModFolder open_mod(const fs::path& mod) {
    if (!is_folder(mod)) {
        throw Error(shown(mod) + (is_one_of(mod, archives) ? ": a mod is a folder; unpack this first"
                                                           : ": a mod is a folder, and there is none of this name"));
    }
    ModFolder found = Sorter(mod).found;
    if (found.tables.empty() && found.icons.empty() && found.fonts.empty()) {
        throw Error(found.unused.empty() ? shown(mod) + ": holds no table, such as items.json, and no icon or font"
                                         : fmt::to_string(fmt::join(found.unused, ". ")));
    }
    return found;
}

ModIcon read_icon(const fs::path& file, const sim::Content& content) {
    check_picture(file);
    try {
        return {sprite_for(file, content), file};
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", shown(file), error.what()));
    }
}

std::vector<fs::path> installed_mods(UserDir& user) {
    std::vector<fs::path> mods;
    for (const fs::path& path : user.exists() ? list_folder(user.mods()) : std::vector<fs::path>()) {
        const std::string name = "mods/" + shown(path.filename());
        if (is_hidden(path)) {
            continue;
        }
        if (is_folder(path)) {
            mods.push_back(path);
        } else if (is_one_of(path, archives) && !is_folder(fs::path(path).replace_extension())) {
            user.notify(name + " is not used: unpack it into a folder of its own in mods/.");
        } else if (has_extension(path, ".json") || is_one_of(path, pictures) || is_one_of(path, fonts)) {
            user.notify(name + " is not used: move it into a folder of its own, such as mods/my_mod/.");
        } else if (std::error_code ignored; !fs::exists(path, ignored)) {
            user.notify(name + " is not used: it is a link to a folder that is gone.");
        }
    }
    return mods;
}

} // namespace meatslicer::storage
