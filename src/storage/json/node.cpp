#include "storage/json/node.hpp"

#include "meatslicer/core/text.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace meatslicer::storage {
namespace {

constexpr std::size_t longest_quote = 60;

constexpr bool is_separator(char letter) {
    return letter == ' ' || letter == '\t' || letter == '_' || letter == '-' || letter == '\'';
}

/// Every key that is read passes here, and `find_first_not_of` costs a call for each letter.
void skip_separators(std::string_view& name) {
    while (!name.empty() && is_separator(name.front())) {
        name.remove_prefix(1);
    }
}

/// Fills `trail` with the nodes from `node` up to `from`.
bool find_trail(const Node& from, const Node& node, std::vector<const Node*>& trail) {
    const bool found = &from == &node || std::any_of(from.children.begin(), from.children.end(),
                                                     [&](const Node& child) { return find_trail(child, node, trail); });
    if (found) {
        trail.push_back(&from);
    }
    return found;
}

} // namespace

const Node* Node::find(std::string_view name) const {
    if (kind != Kind::object) {
        return nullptr;
    }
    const auto found =
        std::find_if(children.begin(), children.end(), [&](const Node& child) { return same_name(child.key, name); });
    return found == children.end() ? nullptr : &*found;
}

Node* Node::find(std::string_view name) {
    return const_cast<Node*>(std::as_const(*this).find(name));
}

Node& Node::add(Node child) {
    child.index = static_cast<int>(children.size());
    return children.emplace_back(std::move(child));
}

Node& Node::add(std::string_view name, Node child) {
    child.key = name;
    return add(std::move(child));
}

void Node::set(std::string_view name, Node child) {
    Node* member = find(name);
    if (member == nullptr) {
        member = &add({});
    }
    *member = std::move(child);
    member->key = name;
}

void Node::erase(std::string_view name) {
    std::erase_if(children, [name](const Node& member) { return same_name(member.key, name); });
}

bool same_name(std::string_view first, std::string_view second) {
    while (true) {
        skip_separators(first);
        skip_separators(second);
        if (first.empty() || second.empty() || core::lower_case(first.front()) != core::lower_case(second.front())) {
            return first.empty() && second.empty();
        }
        first.remove_prefix(1);
        second.remove_prefix(1);
    }
}

std::string quote(std::string_view text) {
    const std::string kept = core::printable(core::clipped(text, longest_quote));
    return fmt::format("\"{}{}\"", kept, text.size() > longest_quote ? "..." : "");
}

std::string describe(const Node& node) {
    switch (node.kind) {
    case Node::Kind::boolean: return node.integer != 0 ? "true" : "false";
    case Node::Kind::integer: return fmt::format("{}", node.integer);
    case Node::Kind::real: return fmt::format("{}", node.real);
    case Node::Kind::text: return quote(node.text);
    case Node::Kind::list: return fmt::format("a list of {}", node.children.size());
    case Node::Kind::object: return "an object";
    case Node::Kind::null: break;
    }
    return "null";
}

std::string path_to(const Node& root, const Node& node) {
    std::vector<const Node*> trail;
    find_trail(root, node, trail);
    std::string path;
    for (std::size_t depth = trail.size(); depth > 1; --depth) {
        const Node& step = *trail[depth - 2];
        if (trail[depth - 1]->kind == Node::Kind::list) {
            path += fmt::format("[{}]", step.index);
        } else {
            path += (path.empty() ? "" : ".") + core::printable(core::clipped(step.key, longest_quote));
        }
    }
    return path;
}

std::string fault_at(const Node& root, const Node& node, std::string_view cause) {
    std::string message;
    if (const auto& file = node.file ? node.file : root.file) {
        message = node.line > 0 ? fmt::format("{}:{}: ", *file, node.line) : *file + ": ";
    }
    if (const std::string path = path_to(root, node); !path.empty()) {
        message += path + ": ";
    }
    return message.append(cause);
}

} // namespace meatslicer::storage
