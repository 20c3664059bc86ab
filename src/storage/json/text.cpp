#include "storage/json/text.hpp"

#include "meatslicer/storage/error.hpp"
#include "meatslicer/storage/files.hpp"

#include <algorithm>
#include <bit>
#include <filesystem>

namespace meatslicer::storage {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        units.push_back(static_cast<char16_t>(high << 8 | low));
    }
    try {
        // A path is the standard library's one converter that is not deprecated.
        return shown(std::filesystem::path(units));
    } catch (const std::exception&) {
        throw Error(file + ": broken UTF-16; save it as UTF-8");
    }
}

/// Blanks the comment that starts at `at`, and returns where it ends. One that never ends is left for the parser.
std::size_t blank_comment(std::string& text, std::size_t at) {
    const bool to_line_end = text[at + 1] == '/';
    const std::size_t close = text.find(to_line_end ? "\n" : "*/", at + 2);
    if (close == std::string::npos && !to_line_end) {
        return text.size();
    }
    const std::size_t end = to_line_end ? std::min(close, text.size()) : close + 2;
    std::replace_if(
        text.data() + at, text.data() + end, [](char letter) { return letter != '\n'; }, ' ');
    return end;
}

std::size_t end_of_string(const std::string& text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) {
        at += text[at] == '\\' ? 1 : 0;
    }
    return at + 1;
}

} // namespace

std::size_t character_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        return lead >= ' ' && lead != 0x7f ? 1 : 0;
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return 0;
    }
    char32_t code = lead & (0x7fU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xc0) != 0x80) {
            return 0;
        }
        code = code << 6 | (next & 0x3f);
    }
    const char32_t least = length == 2 ? 0xa0 : length == 3 ? 0x800 : 0x10000;
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= least && code <= 0x10ffff && !surrogate ? length : 0;
}

std::string printable(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const std::size_t length = character_length(text);
        kept += length > 0 ? text.substr(0, length) : "?";
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

std::string to_utf8(std::string_view bytes, const std::string& file) {
    // JSON begins with an ASCII character, so a zero beside it gives UTF-16 away even with no mark.
    const bool one_zero = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool big_endian = bytes.starts_with("\xfe\xff") || (one_zero && bytes[0] == '\0');
    const bool wide = big_endian || one_zero || bytes.starts_with("\xff\xfe");
    std::string text = wide ? from_utf16(bytes, big_endian, file) : std::string(bytes);
    if (constexpr std::string_view mark = "\xef\xbb\xbf"; text.starts_with(mark)) {
        text.erase(0, mark.size());
    }
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at)) {
        text[at] = text[at + 1] == '\n' ? ' ' : '\n';
    }
    return text;
}

void relax_json(std::string& text) {
    constexpr std::size_t none = std::string::npos;
    std::size_t last = none; // The last character that was neither space nor comment.
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter == ' ' || letter == '\n' || letter == '\t') {
            ++at;
        } else if (letter == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            at = blank_comment(text, at);
        } else {
            if ((letter == '}' || letter == ']') && last != none && text[last] == ',') {
                text[last] = ' ';
            }
            text[at] = lower_case(letter);
            last = at;
            at = letter == '"' ? end_of_string(text, at) : at + 1;
        }
    }
}

} // namespace meatslicer::storage
