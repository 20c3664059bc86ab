#include "storage/user/document.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/convert.hpp"

#include <fmt/format.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

constexpr int document_format = 1;
constexpr const char* good_suffix = ".good";

/// None if there is no such file. Throws Error.
std::optional<std::string> bytes_of(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) ? std::optional(read_start(file, limits::json_bytes + 1)) : std::nullopt;
}

} // namespace

Document::Document(UserDir& user, const char* name, Value value)
    : user_(user), name_(name), value_(value), defaults_(to_node(value)) {
    try {
        lock_.emplace(user.file(name));
    } catch (const Error& error) {
        obstacle_ = error.what();
    }
    try {
        if (user.exists()) {
            read();
        }
    } catch (const Error& error) {
        obstacle_ = error.what();
        user_.notify(obstacle_);
        if (const std::optional<Node> good = good_copy()) {
            read_all(*good);
        }
    }
}

std::vector<std::string> Document::read_member(const Node& root, const Node& member) const {
    const std::vector<Choice> keys = choices_of(value_.type);
    std::vector<std::string> faults;
    if (find_choice(member.key, keys)) {
        Node alone = Node::object();
        alone.add(member);
        read_value(alone, value_, {.faults = &faults});
    } else if (const Choice* meant = near_miss(member.key, keys);
               meant != nullptr && !root.find(meant->id) && !same_name(member.key, "format")) {
        faults.push_back(fault_at(root, member, fmt::format("unknown key; did you mean {}?", quote(meant->id))));
    }
    return faults;
}

std::vector<std::string> Document::read_all(const Node& root) const {
    read_value(defaults_, value_, {});
    if (root.kind != Node::Kind::object) {
        return {fault_at(root, root, "expected an object, found " + describe(root))};
    }
    std::vector<std::string> faults;
    for (const Node& member : root.children) {
        std::ranges::move(read_member(root, member), std::back_inserter(faults));
    }
    return faults;
}

std::optional<Node> Document::good_copy() const {
    try {
        Node root = read_json(user_.file(name_ + good_suffix));
        return root.kind == Node::Kind::object ? std::optional(std::move(root)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void Document::read() {
    const std::optional<std::string> bytes = bytes_of(user_.file(name_));
    if (!bytes) {
        return;
    }
    ParsedJson parsed = try_parse_json(*bytes, name_);
    const std::vector<std::string> faults = read_all(parsed.root);
    if (const Node* format = parsed.root.find("format"); format != nullptr && format->real > document_format) {
        is_newer_ = true;
        user_.notify(name_ + " is from a newer version of the game. It is left as it is, and changes are not kept.");
    } else if (!parsed.fault.empty() || !faults.empty()) {
        const std::string fault = parsed.fault.empty() ? faults.front() : parsed.fault;
        mend(std::move(parsed), fault);
    } else {
        stored_ = std::move(parsed.root);
        try {
            if (const fs::path good = user_.file(name_ + good_suffix); lock_ && bytes_of(good) != bytes) {
                replace_file(good, *bytes);
            }
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // The file itself is sound, and the next reading or saving tries again.
        }
    }
}

void Document::mend(ParsedJson parsed, const std::string& fault) {
    const std::optional<Node> good = good_copy();
    Node& root = parsed.root;
    const bool is_whole = parsed.fault.empty() && root.kind == Node::Kind::object;
    if (good && !is_whole) {
        stored_ = *good;
    } else if (root.kind == Node::Kind::object) {
        if (!root.children.empty() && !root.children.back().is_container() &&
            root.children.back().line == parsed.fault_line) {
            root.children.pop_back(); // The fault may have cut it short.
        }
        stored_ = good.value_or(Node::object());
        for (const Node& member : root.children) {
            const bool is_known = find_choice(member.key, choices_of(value_.type)).has_value();
            if (read_member(root, member).empty() || (is_known && stored_.find(member.key) == nullptr)) {
                stored_.set(member.key, member);
            }
        }
    }
    read_all(stored_);
    const char* outcome = !good      ? "There is no good copy to go back to, so only what could be read is kept."
                          : is_whole ? "That part is taken from the last good copy."
                                     : "The last good copy is used.";
    std::string aside;
    try {
        aside = lock_ ? " The damaged file is kept as " + set_aside(user_.file(name_)) + "." : "";
        save();
    } catch (const Error& error) {
        obstacle_ = aside.empty() ? error.what() : obstacle_;
    }
    user_.notify(fmt::format("{}{} {}{}", fault, fault.ends_with('?') ? "" : ".", outcome, aside));
}

void Document::save() {
    if (is_newer_) {
        return;
    }
    if (!obstacle_.empty()) {
        throw SystemError(obstacle_);
    }
    stored_.set("format", Node::of_integer(document_format));
    for (const Field& field : value_.type.fields) {
        stored_.set(field.name, to_node(value_.member(field)));
    }
    const std::string page = json_page(stored_);
    replace_file(user_.file(name_), page);
    replace_file(user_.file(name_ + good_suffix), page);
}

} // namespace meatslicer::storage
