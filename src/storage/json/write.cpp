#include "storage/json/json.hpp"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace meatslicer::storage {
namespace {

constexpr std::size_t page_width = 120;

void write_text(std::string& out, std::string_view text) {
    out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void write_key(std::string& out, const Node& parent, const Node& child) {
    if (parent.kind == Node::Kind::object) {
        write_text(out, child.key);
        out += ": ";
    }
}

std::string_view brackets(const Node& node) {
    return node.kind == Node::Kind::list ? "[]" : "{}";
}

void write_line(std::string& out, const Node& node) {
    if (node.is_container()) {
        out += brackets(node).front();
        for (const Node& child : node.children) {
            out += &child == node.children.data() ? "" : ", ";
            write_key(out, node, child);
            write_line(out, child);
        }
        out += brackets(node).back();
    } else if (node.kind == Node::Kind::text) {
        write_text(out, node.text);
    } else if (node.real == 0 && std::signbit(node.real)) {
        out += "-0.0"; // "-0" would come back as an integer, without its sign.
    } else {
        out += std::isfinite(node.real) ? describe(node) : "null";
    }
}

void write_page(std::string& out, const Node& node, std::size_t indent) {
    const std::string line = json_line(node);
    const std::size_t column = out.size() - (out.rfind('\n') + 1);
    if (node.children.empty() || (indent > 0 && column + line.size() < page_width)) {
        out += line;
        return;
    }
    out += brackets(node).front();
    for (const Node& child : node.children) {
        out += &child == node.children.data() ? "\n" : ",\n";
        out.append(indent + 2, ' ');
        write_key(out, node, child);
        write_page(out, child, indent + 2);
    }
    out += '\n';
    out.append(indent, ' ');
    out += brackets(node).back();
}

} // namespace

std::string json_line(const Node& node) {
    std::string out;
    write_line(out, node);
    return out;
}

std::string json_page(const Node& node) {
    std::string out;
    write_page(out, node, 0);
    return out + '\n';
}

} // namespace meatslicer::storage
