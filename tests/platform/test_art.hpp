#pragma once

#include "meatslicer/platform/image.hpp"
#include "support/paths.hpp"

#include <fstream>

namespace meatslicer::test {

inline constexpr platform::Color red = platform::rgb(0xff0000);
inline constexpr platform::Color green = platform::rgb(0x00ff00);
inline constexpr platform::Color blue = platform::rgb(0x0000ff);
inline constexpr platform::Color yellow = platform::rgb(0xffff00);

/// A tiny assets folder. `flag` is 20 by 10 about its centre, with a left and a right half: red and green in SD, blue
/// and yellow in HD. `plain` is the same picture, but only in SD.
class TestArt {
public:
    TestArt() {
        write_tier("sd", 1, red, green, "plain page.png 0 0 20 10 10 5 1\n");
        write_tier("hd", 4, blue, yellow, "");
    }

    const std::filesystem::path& path() const { return folder_.path(); }

private:
    void write_tier(const char* tier, int scale, platform::Color left, platform::Color right, const char* more) const {
        std::filesystem::create_directory(path() / tier);
        platform::Image page{20 * scale, 10 * scale};
        for (int index = 0; index < page.width * page.height; ++index) {
            page.pixels.push_back(index % page.width < page.width / 2 ? left : right);
        }
        platform::save_png(page, path() / tier / "page.png");
        std::ofstream(path() / tier / "set.atlas")
            << "# a comment\nflag page.png 0 0 " << page.width << ' ' << page.height << ' ' << 10 * scale << ' '
            << 5 * scale << ' ' << scale << "\n"
            << more;
    }

    ScratchDir folder_;
};

/// The largest difference in any colour channel.
inline int difference(platform::Color a, platform::Color b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

} // namespace meatslicer::test
