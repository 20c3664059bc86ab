#include "storage/user/document.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/json/text.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/convert.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace fs = std::filesystem;

namespace {

constexpr int document_format = 1;

/// After a slip such as a missing comma, reads on from each of the next lines for members that are still missing.
void salvage_after_fault(std::string_view bytes, ParsedJson& parsed, const Type& record) {
    constexpr int most_lines_tried = 60;
    const std::string text = to_utf8(bytes, {});
    std::size_t start = 0;
    for (int line = 1; start < text.size() && line < parsed.fault_line + most_lines_tried; ++line) {
        if (line >= parsed.fault_line) {
            const Node rest = try_parse_json("{" + text.substr(start), {}).root;
            for (const Field& field : record.fields) {
                if (const Node* member = rest.find(field.name); member != nullptr && !parsed.root.find(field.name)) {
                    parsed.root.add(*member);
                }
            }
        }
        start = std::min(text.find('\n', start), text.size()) + 1;
    }
}

} // namespace

std::string set_aside(const fs::path& file) {
    fs::path aside;
    std::error_code error;
    for (int copy = 1; aside.empty() || fs::exists(aside, error); ++copy) {
        aside = fs::path(file) += copy == 1 ? ".damaged" : fmt::format(".damaged{}", copy);
    }
    // A copy, so that the name is never without a file, wherever we are killed.
    if (fs::copy_file(file, aside, error); error) {
        throw Error(fmt::format("{}: cannot set it aside: {}", shown(file), error.message()));
    }
    return shown(aside.filename());
}

Document::Document(UserDir& user, const char* name, Value value)
    : user_(user), file_(user.root() / name), value_(value) {
    if (!user.exists()) {
        return;
    }
    try {
        lock_.emplace(file_);
    } catch (const Error& error) {
        user_.notify(fmt::format("Changes will not be kept. {}", error.what()));
    }
    try {
        read();
    } catch (const Error& error) {
        lock_.reset();
        user_.notify(error.what());
    }
}

void Document::read() {
    if (std::error_code ignored; !fs::exists(file_, ignored)) {
        return;
    }
    const std::string name = shown(file_.filename());
    const std::string bytes = read_start(file_, limits::json_bytes + 1);
    ParsedJson parsed = try_parse_json(bytes, name);
    std::vector<std::string> faults;
    if (!parsed.fault.empty()) {
        faults.push_back(parsed.fault);
    }
    if (parsed.root.kind == Node::Kind::object && !parsed.fault.empty()) {
        salvage_after_fault(bytes, parsed, value_.type);
    }
    read_value(parsed.root, value_, {.skip_unknown_keys = true, .faults = &faults});
    if (const Node* format = parsed.root.find("format"); format != nullptr && format->real > document_format) {
        throw NewerFormat(name +
                          " is from a newer version of the game. It is left as it is, and changes are not kept.");
    }
    if (parsed.root.kind == Node::Kind::object) {
        stored_ = std::move(parsed.root);
    }
    if (!faults.empty()) {
        const std::string aside = writable() ? " The old file is now " + set_aside(file_) + "." : "";
        user_.notify(fmt::format("{}. The good values are kept.{}", faults.front(), aside));
        save();
    }
}

void Document::save() {
    if (!writable()) {
        return;
    }
    stored_.set("format", Node::of_integer(document_format));
    for (const Field& field : value_.type.fields) {
        stored_.set(field.name, to_node(value_.member(field)));
    }
    try {
        replace_file(file_, json_page(stored_));
    } catch (const Error& error) {
        user_.notify(error.what());
    }
}

} // namespace meatslicer::storage
