#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/limits.hpp"

#include <charconv>
#include <fmt/format.h>
#include <rapidjson/encodedstream.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>

namespace meatslicer::storage {
namespace {

using AnyEncoding = rapidjson::AutoUTF<unsigned>;
constexpr unsigned parse_flags =
    rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag | rapidjson::kParseNumbersAsStringsFlag;

/// The parser's input, which counts its lines.
class Letters : public rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> {
public:
    using AutoUTFInputStream::AutoUTFInputStream;

    /// The parser matches True and NULL by peeking, and copies a text by taking, so only they lose their capitals.
    Ch Peek() const {
        const Ch next = AutoUTFInputStream::Peek();
        return next >= 'A' && next <= 'Z' ? next - 'A' + 'a' : next;
    }

    Ch Take() {
        const Ch taken = AutoUTFInputStream::Take();
        const bool ends_line = taken == '\n' || (taken == '\r' && Peek() != '\n');
        line += ends_line ? 1 : 0;
        return ends_line ? '\n' : taken;
    }

    int line = 1;
};

/// Builds nodes from the parser's events. A library's own tree would forget the lines and keep no limits.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    TreeBuilder(std::string_view bytes, const std::string& file)
        : bytes_(bytes.data(), bytes.size()), letters_(bytes_), file_(std::make_shared<const std::string>(file)) {}

    ParsedJson parse() {
        rapidjson::GenericReader<AnyEncoding, rapidjson::UTF8<>> reader;
        const rapidjson::ParseErrorCode code = reader.Parse<parse_flags>(letters_, *this).Code();
        if (code != rapidjson::kParseErrorNone && parsed_.fault.empty()) {
            fail(cause_of(code));
        }
        parsed_.root.file = file_;
        return std::move(parsed_);
    }

    // The names from here on are RapidJSON's.
    bool Null() { return place({}); }
    bool Bool(bool value) { return place(Node::of_boolean(value)); }
    bool String(const char* text, std::size_t length, bool) { return place(Node::of_text({text, length})); }
    bool StartObject() { return open(Node::object()); }
    bool StartArray() { return open(Node::list()); }
    bool EndObject(std::size_t count) { return EndArray(count); }

    bool EndArray(std::size_t) {
        open_.pop_back();
        return true;
    }

    /// RapidJSON's own conversion can miss the last bit, which would change a replay.
    bool RawNumber(const char* digits, std::size_t length, bool) {
        const char* end = digits + length;
        std::int64_t whole = 0;
        if (const auto [stop, error] = std::from_chars(digits, end, whole); stop == end && error == std::errc()) {
            return place(Node::of_integer(whole));
        }
        Node node = Node::of_real(0);
        node.text.assign(digits, length);
        return std::from_chars(digits, end, node.real).ec == std::errc()
                   ? place(std::move(node))
                   : fail("a number is too large or too small to hold");
    }

    bool Key(const char* text, std::size_t length, bool) {
        key_.assign(text, length);
        key_line_ = letters_.line;
        if (length > limits::key_bytes) {
            return fail(fmt::format("a key is longer than the limit of {} bytes", limits::key_bytes));
        }
        const Node* earlier = open_.back()->find(key_);
        return earlier == nullptr || key_.starts_with("//") ||
               fail(fmt::format("the key {} is already on line {}", quote(key_), earlier->line));
    }

private:
    std::string cause_of(rapidjson::ParseErrorCode code) {
        if (code == rapidjson::kParseErrorDocumentEmpty) {
            return "the file is empty";
        }
        if (code == rapidjson::kParseErrorStringInvalidEncoding) {
            return "a letter here is in another encoding; save it as UTF-8";
        }
        constexpr std::size_t longest_excerpt = 24;
        rapidjson::StringBuffer rest;
        while (letters_.Peek() >= ' ' && rest.GetSize() < longest_excerpt &&
               rapidjson::Transcoder<AnyEncoding, rapidjson::UTF8<>>::Transcode(letters_, rest)) {
        }
        std::string_view cause = code == rapidjson::kParseErrorValueInvalid
                                     ? "Expected a number, text in double quotes, true, false, null, [ or {."
                                     : rapidjson::GetParseError_En(code);
        cause.remove_suffix(1); // Its full stop.
        return rest.GetSize() == 0
                   ? fmt::format("not valid JSON: {}", cause)
                   : fmt::format("not valid JSON at `{}`: {}", core::printable(rest.GetString()), cause);
    }

    bool fail(const std::string& cause) {
        const std::string path = open_.empty() ? "" : path_to(parsed_.root, *open_.back());
        parsed_.fault = fmt::format("{}:{}: {}{}{}", *file_, letters_.line, path, path.empty() ? "" : ": ", cause);
        parsed_.fault_line = letters_.line;

        return false;
    }

    bool place(Node node) {
        if (++values_ > limits::values) {
            return fail(fmt::format("more than the limit of {} values", limits::values));
        }
        node.file = file_;
        node.line = letters_.line;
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
            open_.resize(1);
            return fail(fmt::format("nested deeper than the limit of {}", limits::nesting));
        }
        if (!place(std::move(container))) {
            return false;
        }
        open_.push_back(open_.empty() ? &parsed_.root : &open_.back()->children.back());
        return true;
    }

    rapidjson::MemoryStream bytes_;
    Letters letters_;
    std::shared_ptr<const std::string> file_;
    ParsedJson parsed_;
    std::vector<Node*> open_;
    std::string key_;
    int key_line_ = 1;
    std::size_t values_ = 0;
};

} // namespace

ParsedJson try_parse_json(std::string_view bytes, const std::string& file) {
    if (bytes.size() > limits::json_bytes) {
        return {.fault = fmt::format("{}: larger than the limit of {} bytes", file, limits::json_bytes)};
    }
    return TreeBuilder(bytes, file).parse();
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
