#include "meatslicer/storage/content.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "meatslicer/storage/ids.hpp"
#include "storage/json/json.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/packed.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

/// Looks only at the head, which is where a picture states its size.
void check_picture(const fs::path& file) {
    constexpr std::string_view signature{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
    const std::string bytes = read_file(file, limits::icon_bytes);
    if (!bytes.starts_with(signature) || bytes.size() < signature.size() + 8) {
        throw Error("not a PNG picture");
    }
    for (const std::size_t at : {signature.size(), signature.size() + 4}) {
        std::size_t side = 0;
        for (const char byte : bytes.substr(at, 4)) {
            side = side << 8 | static_cast<unsigned char>(byte);
        }
        if (side == 0 || side > limits::icon_side) {
            throw Error(fmt::format("a side of {} pixels; the limit is {}", side, limits::icon_side));
        }
    }
}

std::string sprite_for(const fs::path& file, const sim::Content& content) {
    const std::string id = shown(file.stem());
    switch (choose_name("icon folder", shown(file.parent_path().filename()), "item, perk, active, weapon")) {
    case 0: return "item/" + content.items[choose_row("item", id, content.items)].id;
    case 1: return "perk/" + content.perks[choose_row("perk", id, content.perks)].id;
    case 2: return "active/" + content.actives[choose_row("active", id, content.actives)].id;
    default: return "weapon/" + content.weapons[choose_row("weapon", id, content.weapons)].id;
    }
}

/// From `icons/<kind>/<id>.png`.
std::vector<ModIcon> icons_of(const fs::path& mod, const sim::Content& content) {
    std::vector<fs::path> files;
    for (const fs::path& icons : list_folder(mod)) {
        if (!same_name(shown(icons.filename()), "icons")) {
            continue;
        }
        for (const fs::path& kind : list_folder(icons)) {
            files.push_back(kind); // A picture here is in no kind's folder, and is told so.
            const std::vector<fs::path> inside = list_folder(kind);
            files.insert(files.end(), inside.begin(), inside.end());
        }
    }
    std::vector<ModIcon> icons;
    for (const fs::path& file : files) {
        try {
            if (has_extension(file, ".png")) {
                check_picture(file);
                icons.push_back({sprite_for(file, content), file});
            }
        } catch (const Error& error) {
            const std::string name = shown(file);
            throw Error(std::string_view(error.what()).starts_with(name) ? error.what() : name + ": " + error.what());
        }
    }
    return icons;
}

/// Our tables and the mods laid over them so far.
struct Stack {
    explicit Stack(const fs::path& data) {
        for (const Field& field : type_of<sim::Content>().fields) {
            tables.add(field.name, read_json(data / (field.name + ".json")));
        }
        content = read_tables(tables, false);
    }

    /// Throws Error, and then changes nothing.
    void lay(const fs::path& mod) {
        if (std::error_code ignored; !fs::is_directory(mod, ignored)) {
            throw Error(shown(mod) + ": a mod is a folder, and there is none of this name");
        }
        Node changed = tables;
        const int files = lay_mod_over(changed, mod);
        sim::Content checked = read_tables(changed, false);
        const std::vector<ModIcon> added = icons_of(mod, checked);
        if (files == 0 && added.empty()) {
            throw Error(shown(mod) + ": holds no table, such as items.json, and no icon");
        }
        tables = std::move(changed);
        content = std::move(checked);
        icons.insert(icons.end(), added.begin(), added.end());
    }

    Node tables = Node::object();
    sim::Content content;
    std::vector<ModIcon> icons;
};

std::vector<fs::path> installed_mods(const UserDir& user) {
    std::vector<fs::path> mods = user.exists() ? list_folder(user.mods()) : std::vector<fs::path>();
    std::erase_if(mods, [](const fs::path& mod) {
        std::error_code ignored;
        return !fs::is_directory(mod, ignored) || shown(mod.filename()).starts_with('.');
    });
    return mods;
}

} // namespace

fs::path find_resources(const fs::path& program_folder) {
    const fs::path parent = (program_folder / "").parent_path().parent_path();
    for (const fs::path& folder : {program_folder, parent / "share" / "meatslicer", parent, parent.parent_path()}) {
        if (std::error_code ignored; fs::exists(folder / "data" / "rules.json", ignored)) {
            return folder;
        }
    }
    throw Error(fmt::format("cannot find the game's data folder from {}", shown(program_folder)));
}

sim::Content load_content(const fs::path& data, std::span<const fs::path> mods) {
    Stack stack(data);
    for (const fs::path& mod : mods) {
        stack.lay(mod);
    }
    return std::move(stack.content);
}

ModdedContent load_modded_content(const fs::path& data, UserDir& user, std::span<const fs::path> extra_mods) {
    Stack stack(data);
    std::vector<fs::path> mods = installed_mods(user);
    mods.insert(mods.end(), extra_mods.begin(), extra_mods.end());
    std::vector<std::string> names;
    for (const fs::path& mod : mods) {
        const std::string name = shown((mod.has_filename() ? mod : mod.parent_path()).filename());
        try {
            stack.lay(mod);
            names.push_back(name);
        } catch (const Error& error) {
            // The window has little room, and the mod's name says which folder is meant.
            std::string_view cause = error.what();
            if (const std::string folder = shown(mod / ""); cause.starts_with(folder)) {
                cause.remove_prefix(folder.size());
            }
            user.notify(fmt::format("The mod {} is skipped. {}", quote(name), cause));
        }
    }
    return {std::make_shared<const sim::Content>(std::move(stack.content)), std::move(names), std::move(stack.icons)};
}

bool same_tables(const sim::Content& first, const sim::Content& second) {
    return pack(value_of(first), Catalogue(value_of(first))) == pack(value_of(second), Catalogue(value_of(second)));
}

} // namespace meatslicer::storage
