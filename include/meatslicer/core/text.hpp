#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// UTF-8. A byte that is not part of a letter reads as `broken_letter`.
namespace meatslicer::core {

inline constexpr char32_t broken_letter = U'\ufffd';

/// Removes the first letter from text that is not empty, and returns it.
char32_t take_letter(std::string_view& text);
/// Does nothing to empty text.
void erase_last_letter(std::string& text);
std::string to_utf8(char32_t letter);
char32_t capital_of(char32_t letter);
bool is_control(char32_t letter);

/// The whole letters that fit in so many bytes.
std::string_view clipped(std::string_view text, std::size_t most_bytes);
/// The text with "?" for each control character and each broken byte.
std::string printable(std::string_view text);
/// Printable, and with each accent joined to its letter, as most keyboards type it.
std::string composed(std::string_view text);
/// One spelling for all that differ only in letter case, or in how their accents are encoded.
std::string folded(std::string_view text);

/// ASCII only, whatever the locale.
constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace meatslicer::core
