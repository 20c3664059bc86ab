#pragma once

#include "meatslicer/platform/color.hpp"

/// The colours of all lettering and gauges.
namespace meatslicer::view::palette {

// On steel and on the arena.
inline constexpr platform::Color bone = platform::rgb(0xf2e7d0);
inline constexpr platform::Color ash = platform::rgb(0xaaa59c);
inline constexpr platform::Color soot = platform::rgb(0x6f6d6a);
inline constexpr platform::Color brass = platform::rgb(0xf0bf55);
inline constexpr platform::Color alarm = platform::rgb(0xff6152);
inline constexpr platform::Color fresh = platform::rgb(0x9be26f);
inline constexpr platform::Color teal = platform::rgb(0x55d6c4);
inline constexpr platform::Color frost = platform::rgb(0x7fd4ff);
inline constexpr platform::Color blood = platform::rgb(0xc21f28);
inline constexpr platform::Color night = platform::rgb(0x0c0709);

// On paper and white enamel.
inline constexpr platform::Color ink = platform::rgb(0x261814);
inline constexpr platform::Color faint_ink = platform::rgb(0x5f4a3c);
inline constexpr platform::Color red_ink = platform::rgb(0x9c1219);
inline constexpr platform::Color green_ink = platform::rgb(0x14521b);
inline constexpr platform::Color teal_ink = platform::rgb(0x0b5f5c);
inline constexpr platform::Color gold_ink = platform::rgb(0x744400);

} // namespace meatslicer::view::palette
