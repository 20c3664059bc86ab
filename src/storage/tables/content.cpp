#include "meatslicer/storage/content.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/packed.hpp"
#include "storage/tables/art_names.hpp"
#include "storage/tables/extends.hpp"
#include "storage/tables/mod_folder.hpp"
#include "storage/tables/tables.hpp"

#include <fmt/format.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

/// Our tables and the mods laid over them so far.
struct Stack {
    explicit Stack(const fs::path& data) {
        for (const Field& field : type_of<sim::Content>().fields) {
            Node& table = stock.add(field.name, read_json(data / (field.name + ".json")));
            if (is_table(*field.type)) {
                // Before any mod, so that changing one stock row never changes another.
                Extender(stock, table, field.type->element()).extend_all();
            }
        }
        tables = stock;
        content = read_with_art(tables);
        require_art(stock);
    }

    /// What is lent stays out of the stack, so that it follows a later mod's change of behaviour or delivery.
    sim::Content read_with_art(Node written) const {
        lend_art(written, stock);
        return read_tables(written, false);
    }

    /// Returns a line for each of its files that is not used. Throws Error, and then changes nothing.
    std::vector<std::string> lay(const fs::path& mod) {
        const ModFolder folder = open_mod(mod);
        try {
            Node changed = tables;
            lay_tables_over(changed, folder.tables);
            check_art(changed, stock);
            sim::Content checked = read_with_art(changed);
            if (const std::optional<sim::Fault> slip = sim::find_slip(checked)) {
                reject(changed, *slip);
            }
            std::vector<ModIcon> all_icons = icons;
            for (const fs::path& icon : folder.icons) {
                all_icons.push_back(read_icon(icon, checked));
            }
            tables = std::move(changed);
            content = std::move(checked);
            icons = std::move(all_icons);
        } catch (const Error& error) {
            // The tables were sound until now, so a fault that shows in another file is still this mod's.
            const bool names_the_mod = std::string_view(error.what()).starts_with(shown(mod / ""));
            throw Error(names_the_mod ? error.what()
                                      : fmt::format("{}: its changes break {}", shown(mod), error.what()));
        }
        fonts.insert(fonts.end(), folder.fonts.begin(), folder.fonts.end());
        return folder.unused;
    }

    Node stock = Node::object();
    Node tables;
    sim::Content content;
    std::vector<ModIcon> icons;
    std::vector<fs::path> fonts;
};

/// The window has little room, and the mod's name says which folder is meant.
std::string without_parent(std::string message, const fs::path& folder) {
    const std::string parent = folder.has_parent_path() ? shown(folder.parent_path() / "") : "";
    const std::string whole = shown(folder);
    for (std::size_t at = message.find(whole); at != std::string::npos; at = message.find(whole, at + 1)) {
        message.erase(at, parent.size());
    }
    return message;
}

} // namespace

fs::path find_resources(const fs::path& program_folder) {
    const fs::path parent = (program_folder / "").parent_path().parent_path();
    for (const fs::path& folder :
         {program_folder, parent / "share" / "meatslicer", parent / "Resources", parent, parent.parent_path()}) {
        if (std::error_code ignored; fs::exists(folder / "data" / "rules.json", ignored)) {
            return folder;
        }
    }
    throw Error(fmt::format("cannot find the game's data folder from {}", shown(program_folder)));
}

sim::Content load_content(const fs::path& data, std::span<const fs::path> mods,
                          const std::function<void(const std::string&)>& warn) {
    Stack stack(data);
    for (const fs::path& mod : mods) {
        for (const std::string& unused : stack.lay(mod)) {
            if (warn) {
                warn(unused);
            }
        }
    }
    return std::move(stack.content);
}

ModdedContent load_modded_content(const fs::path& data, UserDir& user, std::span<const fs::path> extra_mods) {
    Stack stack(data);
    std::vector<fs::path> mods = installed_mods(user);
    mods.insert(mods.end(), extra_mods.begin(), extra_mods.end());
    std::vector<std::string> names;
    for (const fs::path& mod : mods) {
        const fs::path folder = mod.has_filename() ? mod : mod.parent_path();
        const std::string name = shown(folder.filename());
        try {
            for (const std::string& unused : stack.lay(mod)) {
                user.notify(without_parent(unused, folder));
            }
            names.push_back(name);
        } catch (const Error& error) {
            user.notify(fmt::format("The mod {} is skipped. {}", quote(name), without_parent(error.what(), folder)));
        }
    }
    return {std::make_shared<const sim::Content>(std::move(stack.content)), std::move(names), std::move(stack.icons),
            std::move(stack.fonts)};
}

bool same_but_for_wording(const sim::Content& first, const sim::Content& second) {
    const auto unworded = [](sim::Content content) {
        for (sim::StatRow& stat : content.stats.values) {
            stat.name = stat.text = "";
        }
        core::for_each_field(content, [](std::string_view, auto& table) {
            if constexpr (requires { table.front().text; }) {
                for (auto& row : table) {
                    row.text.clear();
                }
            }
        });
        return content;
    };
    return same_tables(unworded(first), unworded(second));
}

bool same_tables(const sim::Content& first, const sim::Content& second) {
    return pack(value_of(first), Catalogue(value_of(first))) == pack(value_of(second), Catalogue(value_of(second)));
}

} // namespace meatslicer::storage
