#pragma once

#include "meatslicer/storage/user_dir.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::sim {
struct Content;
} // namespace meatslicer::sim

namespace meatslicer::storage {

/// The folder that holds `data/` and `assets/`, for a program that is installed, unpacked or in a checkout's build
/// folder. Throws Error.
std::filesystem::path find_resources(const std::filesystem::path& program_folder);

/// Reads and checks the tables in `data`, with each mod's rows laid over them in turn. `warn` hears of each file of a
/// mod that is not used. Throws Error.
sim::Content load_content(const std::filesystem::path& data, std::span<const std::filesystem::path> mods = {},
                          const std::function<void(const std::string&)>& warn = {});

/// A picture that a mod lays over one of ours or adds.
struct ModIcon {
    /// Such as "item/soup_bone".
    std::string sprite;
    std::filesystem::path file;
};

struct ModdedContent {
    std::shared_ptr<const sim::Content> content;
    /// The folder names of the mods in force, in order.
    std::vector<std::string> mods;
    std::vector<ModIcon> icons;
    /// For the letters that our own fonts lack.
    std::vector<std::filesystem::path> fonts;
};

/// The tables for play: ours, then the user's `mods/` in name order, then `extra_mods`. A broken mod is skipped with
/// a notice. Throws Error only if `data` itself is broken.
ModdedContent load_modded_content(const std::filesystem::path& data, UserDir& user,
                                  std::span<const std::filesystem::path> extra_mods);

/// Whether two sets of tables hold the same rows and figures.
bool same_tables(const sim::Content& first, const sim::Content& second);
/// Descriptions may differ, since they change no run.
bool same_but_for_wording(const sim::Content& first, const sim::Content& second);

} // namespace meatslicer::storage
