#pragma once

#include "meatslicer/storage/user_dir.hpp"
#include "storage/file_lock.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/type.hpp"

#include <optional>

namespace meatslicer::storage {

/// One of the player's JSON files, locked for as long as this lives. Its last good copy is kept beside it.
class Document {
public:
    /// Reads the file into `value`. A damaged file is set aside and mended, with a notice.
    Document(UserDir& user, const char* name, Value value);

    /// Writes `value` as it is now, with the keys that this release does not know. A file from a later release is left
    /// as it is. Throws Error.
    void save();

    /// The file as it was read.
    const Node& stored() const { return stored_; }

private:
    void read();
    /// Reads one member of the file into `value_`, and says what is wrong with it.
    std::vector<std::string> read_member(const Node& root, const Node& member) const;
    std::vector<std::string> read_all(const Node& root) const;
    std::optional<Node> good_copy() const;
    void mend(ParsedJson parsed, const std::string& fault);

    UserDir& user_;
    std::string name_;
    Value value_;
    Node defaults_;
    std::optional<FileLock> lock_;
    /// Why the file must not be written now, or empty.
    std::string obstacle_;
    bool is_newer_ = false;
    Node stored_ = Node::object();
};

inline constexpr const char* settings_file = "settings.json";
inline constexpr const char* records_file = "records.json";
/// The mode whose best score the settings mirror.
inline constexpr const char* mirrored_mode = "descent";

} // namespace meatslicer::storage
