#pragma once

#include <string>
#include <string_view>

namespace meatslicer::storage {

/// ASCII only, whatever the locale.
constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// The length of the printable character that `text` begins with, or 0.
std::size_t character_length(std::string_view text);

/// What an editor saved, as UTF-8 with "\n" line ends and no byte order mark. Throws Error for broken UTF-16.
std::string to_utf8(std::string_view bytes, const std::string& file);

/// Turns comments and trailing commas into spaces and True into true, keeping every line where it was.
void relax_json(std::string& text);

} // namespace meatslicer::storage
