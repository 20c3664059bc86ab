#include "meatslicer/core/text.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <utf8proc.h>

namespace meatslicer::core {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string normalised(std::string_view text, decltype(&utf8proc_NFC) form) {
    const auto free = [](utf8proc_uint8_t* bytes) { std::free(bytes); };
    const std::string sound = printable(text);
    const std::unique_ptr<utf8proc_uint8_t, decltype(free)> result(form(bytes_of(sound)), free);
    if (!result) {
        throw std::bad_alloc();
    }
    return reinterpret_cast<const char*>(result.get());
}

} // namespace

char32_t take_letter(std::string_view& text) {
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &letter);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(letter) : broken_letter;
}

void erase_last_letter(std::string& text) {
    if (!text.empty()) {
        text.resize(clipped(text, text.size() - 1).size());
    }
}

std::string to_utf8(char32_t letter) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

char32_t capital_of(char32_t letter) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
}

bool is_control(char32_t letter) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(letter)) == UTF8PROC_CATEGORY_CC;
}

std::string_view clipped(std::string_view text, std::size_t most_bytes) {
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty(); kept = text.size() - rest.size()) {
        take_letter(rest);
        if (text.size() - rest.size() > most_bytes) {
            break;
        }
    }
    return text.substr(0, kept);
}

std::string printable(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const char32_t letter = take_letter(text);
        kept += letter == broken_letter || is_control(letter) ? "?" : to_utf8(letter);
    }
    return kept;
}

std::string composed(std::string_view text) {
    return normalised(text, utf8proc_NFC);
}

std::string folded(std::string_view text) {
    return normalised(text, utf8proc_NFKC_Casefold);
}

} // namespace meatslicer::core
