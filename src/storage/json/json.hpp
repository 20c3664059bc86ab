#pragma once

#include "storage/json/node.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace meatslicer::storage {

struct ParsedJson {
    /// After a fault, the values that came before it.
    Node root;
    /// Empty, or "file:line: path: cause".
    std::string fault;
    int fault_line = 0;
};

/// Reads JSON as people save it: UTF-8 or UTF-16, with any line ends, comments and trailing commas.
ParsedJson try_parse_json(std::string_view bytes, const std::string& file);

/// These throw Error at a fault.
Node parse_json(std::string_view bytes, const std::string& file);
Node read_json(const std::filesystem::path& file);

/// One line, with no line end.
std::string json_line(const Node& node);
/// A file for people: what fits on a line stays on one, but the outermost members get one each.
std::string json_page(const Node& node);

} // namespace meatslicer::storage
