#pragma once

#include "meatslicer/storage/user_dir.hpp"
#include "storage/file_lock.hpp"
#include "storage/json/node.hpp"
#include "storage/reflect/type.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace meatslicer::storage {

/// One of the player's JSON files, locked for as long as this lives. Whatever goes wrong becomes a notice.
class Document {
public:
    /// Reads the file into `value`. A damaged file gives what it can, is set aside, and is written again clean.
    Document(UserDir& user, const char* name, Value value);

    /// Whether the file holds the truth: it exists or may be made, and is not from a later release.
    bool writable() const { return lock_.has_value(); }
    /// Writes `value` as it is now, with the keys that this release does not know.
    void save();

private:
    void read();

    UserDir& user_;
    std::filesystem::path file_;
    Value value_;
    std::optional<FileLock> lock_;
    Node stored_ = Node::object();
};

inline constexpr const char* settings_file = "settings.json";
inline constexpr const char* records_file = "records.json";
/// The mode whose best score the settings mirror.
inline constexpr const char* mirrored_mode = "descent";

/// Keeps a damaged file under a new name beside it, and returns that name. Throws Error.
std::string set_aside(const std::filesystem::path& file);

} // namespace meatslicer::storage
