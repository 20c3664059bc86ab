#pragma once

#include "meatslicer/storage/content.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace meatslicer::storage {

/// A mod's files, sorted by what they are for.
struct ModFolder {
    std::vector<std::filesystem::path> tables;
    std::vector<std::filesystem::path> icons;
    std::vector<std::filesystem::path> fonts;
    /// For each file that seems meant for the game but cannot be used as it lies: its name, and the mend.
    std::vector<std::string> unused;
};

/// Throws Error if it is not a folder, or holds nothing that the game can use.
ModFolder open_mod(const std::filesystem::path& mod);

/// Throws Error if the picture is unusable, or its path names no row.
ModIcon read_icon(const std::filesystem::path& file, const sim::Content& content);

/// The folders in the player's `mods/`, in name order. A mod that lies there in another form gets a notice.
std::vector<std::filesystem::path> installed_mods(UserDir& user);

} // namespace meatslicer::storage
