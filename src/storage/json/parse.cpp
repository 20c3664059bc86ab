#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/json/text.hpp"
#include "storage/limits.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>

namespace meatslicer::storage {
namespace {

/// Builds nodes from the parser's events. The library's own tree would forget the lines and keep no limits.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(const std::string& text, const std::string& file)
        : text_(text), stream_(text), file_(std::make_shared<const std::string>(file)) {}

    ParsedJson parse() {
        nlohmann::json::sax_parse(stream_, this);
        parsed_.root.file = file_;
        return std::move(parsed_);
    }

    bool null() override { return place({}); }
    bool boolean(bool value) override { return place(Node::of_boolean(value)); }
    bool number_integer(std::int64_t value) override { return place_number(Node::of_integer(value)); }
    bool number_unsigned(std::uint64_t value) override {
        return value <= std::numeric_limits<std::int64_t>::max()
                   ? number_integer(static_cast<std::int64_t>(value))
                   : number_float(static_cast<double>(value), std::to_string(value));
    }
    bool number_float(double value, const std::string& spelling) override {
        Node node = Node::of_real(value);
        node.text = spelling;
        std::replace(node.text.begin(), node.text.end(), ',', '.'); // The library spells it for the locale.
        return place_number(std::move(node));
    }
    bool string(std::string& value) override { return place(Node::of_text(value)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Node::object()); }
    bool start_array(std::size_t) override { return open(Node::list()); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        open_.pop_back();
        return true;
    }

    bool key(std::string& name) override {
        if (name.size() > limits::key_bytes) {
            return fail(fmt::format("a key is longer than the limit of {} bytes", limits::key_bytes));
        }
        if (const Node* earlier = open_.back()->find(name); earlier != nullptr && !name.starts_with("//")) {
            return fail(fmt::format("the key {} is already on line {}", quote(name), earlier->line));
        }
        key_ = name;
        key_line_ = line();
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        constexpr std::size_t longest_cause = 160;
        const bool blank = text_.find_first_not_of(std::string_view(" \t\n\0", 4)) == std::string::npos;
        return fail(blank ? "the file is empty" : "not valid JSON: " + printable(cause.substr(0, longest_cause)));
    }

private:
    std::size_t unread() { return static_cast<std::size_t>(std::max<std::streamsize>(0, stream_.rdbuf()->in_avail())); }

    /// The parser has read one character past a number, so the last one read never counts.
    int line() {
        const std::size_t end = std::max(counted_ + 1, text_.size() - unread()) - 1;
        line_ += static_cast<int>(std::count(text_.data() + counted_, text_.data() + end, '\n'));
        counted_ = end;
        return line_;
    }

    bool fail(const std::string& cause) {
        const std::string path = open_.empty() ? "" : path_to(parsed_.root, *open_.back());
        parsed_.fault_line = line();
        parsed_.fault = fmt::format("{}:{}: {}{}{}", *file_, parsed_.fault_line, path, path.empty() ? "" : ": ", cause);
        return false;
    }

    /// A number is not kept if the end of the file interrupts it, or a decimal comma does: it has lost digits.
    bool place_number(Node node) {
        const std::size_t last_read = text_.size() - unread() - 1;
        const auto digit_at = [&](std::size_t at) { return text_[at] >= '0' && text_[at] <= '9'; };
        if (open_.empty()) {
            return place(std::move(node));
        }
        if (open_.back()->kind == Node::Kind::object && text_[last_read] == ',' && digit_at(last_read + 1)) {
            return fail(fmt::format("{} has a decimal comma; write a point", quote(key_)));
        }
        return text_[last_read] == '\0' || digit_at(last_read) || place(std::move(node));
    }

    bool place(Node node) {
        if (++values_ > limits::values) {
            return fail(fmt::format("more than the limit of {} values", limits::values));
        }
        node.file = file_;
        node.line = line();
        if (open_.empty()) {
            parsed_.root = std::move(node);
            return true;
        }
        Node& parent = *open_.back();
        const bool in_object = parent.kind == Node::Kind::object;
        const std::size_t most = in_object ? limits::object_members : limits::list_length;
        if (parent.children.size() >= most) {
            return fail(fmt::format("more than the limit of {} entries", most));
        }
        if (in_object) {
            node.key = key_;
            node.line = key_line_;
        }
        parent.add(std::move(node));
        return true;
    }

    bool open(Node container) {
        if (open_.size() >= limits::nesting) {
            open_.clear();
            return fail(fmt::format("nested deeper than the limit of {}", limits::nesting));
        }
        if (!place(std::move(container))) {
            return false;
        }
        open_.push_back(open_.empty() ? &parsed_.root : &open_.back()->children.back());
        return true;
    }

    const std::string& text_;
    std::istringstream stream_;
    std::shared_ptr<const std::string> file_;
    ParsedJson parsed_;
    std::vector<Node*> open_;
    std::string key_;
    int key_line_ = 1;
    int line_ = 1;
    std::size_t counted_ = 0;
    std::size_t values_ = 0;
};

} // namespace

ParsedJson try_parse_json(std::string_view bytes, const std::string& file) {
    try {
        if (bytes.size() > limits::json_bytes) {
            throw Error(fmt::format("{}: larger than the limit of {} bytes", file, limits::json_bytes));
        }
        std::string text = to_utf8(bytes, file);
        relax_json(text);
        return TreeBuilder(text, file).parse();
    } catch (const Error& error) {
        return {.fault = error.what()};
    }
}

Node parse_json(std::string_view bytes, const std::string& file) {
    ParsedJson parsed = try_parse_json(bytes, file);
    if (!parsed.fault.empty()) {
        throw Error(parsed.fault);
    }
    return std::move(parsed.root);
}

Node read_json(const std::filesystem::path& file) {
    return parse_json(read_file(file, limits::json_bytes), shown(file));
}

} // namespace meatslicer::storage
