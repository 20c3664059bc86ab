#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace meatslicer::storage {

/// A JSON value that remembers where it was written, so that a fault found long after parsing can name its line.
struct Node {
    enum class Kind : std::uint8_t { null, boolean, integer, real, text, list, object };

    Kind kind = Kind::null;
    /// A boolean or an integer.
    std::int64_t integer = 0;
    /// Any number.
    double real = 0;
    /// A text, or the spelling of a number that no integer holds.
    std::string text;
    std::vector<Node> children;

    /// Its name in an object, or its place in a list.
    std::string key;
    int index = 0;
    int line = 0;
    std::shared_ptr<const std::string> file;

    static Node of_boolean(bool value) { return {.kind = Kind::boolean, .integer = value ? 1 : 0}; }
    static Node of_integer(std::int64_t value) {
        return {.kind = Kind::integer, .integer = value, .real = static_cast<double>(value)};
    }
    static Node of_real(double value) { return {.kind = Kind::real, .real = value}; }
    static Node of_text(std::string_view value) { return {.kind = Kind::text, .text = std::string(value)}; }
    static Node list() { return {.kind = Kind::list}; }
    static Node object() { return {.kind = Kind::object}; }

    bool is_number() const { return kind == Kind::integer || kind == Kind::real; }
    bool is_container() const { return kind == Kind::list || kind == Kind::object; }

    /// The member with this key, in any letter case, or null.
    const Node* find(std::string_view name) const;
    Node* find(std::string_view name);
    /// Appends a child.
    Node& add(Node child);
    Node& add(std::string_view name, Node child);
    /// Replaces a member, or appends it.
    void set(std::string_view name, Node child);
    /// Removes a member, if there is one.
    void erase(std::string_view name);
};

/// Whether two names differ only in letter case, spaces and punctuation.
bool same_name(std::string_view first, std::string_view second);

/// Text from a file, made short and harmless enough for a one-line message, in quotes.
std::string quote(std::string_view text);

/// A value as a message shows it: `12`, `"twelve"`, `a list`.
std::string describe(const Node& node);

/// The way from `root` down to `node`, such as "enemies[2].hp".
std::string path_to(const Node& root, const Node& node);

/// "file:line: path: cause", leaving out what is not known.
std::string fault_at(const Node& root, const Node& node, std::string_view cause);

} // namespace meatslicer::storage
