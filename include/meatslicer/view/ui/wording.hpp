#pragma once

#include "meatslicer/platform/color.hpp"
#include "meatslicer/sim/basics.hpp"

#include <span>
#include <string>

// How figures and the game's terms are written and coloured, everywhere.
namespace meatslicer::view {

/// "12,345".
std::string grouped(std::int64_t number);
/// Never more than seven letters: "123,456", "1.23M", "4.5e21".
std::string compact(double number);
std::string compact(std::int64_t number);
/// "£1,250" or "−£40", and as short as `compact`.
std::string pounds(std::int64_t amount);
/// "4:07" or "1:04:07".
std::string clock_time(double seconds);
/// "4:07.35", for races.
std::string race_time(std::int64_t ticks);
/// "I" to "IX", and figures beyond.
std::string numeral(int tier);
/// "+5", "0" or "−5".
std::string with_sign(int number);
/// "boss_gauntlet" becomes "Boss gauntlet".
std::string as_words(std::string_view name);
/// The phrases with commas between them, or semicolons if they have commas of their own, starting with a capital.
std::string listed(std::span<const std::string> phrases);

platform::Color band_color(sim::Band band);
/// The same hue, dark enough for paper.
platform::Color band_ink(sim::Band band);
platform::Color key_color(sim::Key key);

} // namespace meatslicer::view
