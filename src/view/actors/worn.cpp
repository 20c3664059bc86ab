#include "worn.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace meatslicer::view {
namespace {

constexpr double charm_size = 0.36;

struct Peg {
    WornOn on;
    core::Vec2 offset;
    double angle = 0;
};

/// Each kind in the order that it fills. Few enough that he can still be told from his luggage.
constexpr auto pegs = std::to_array<Peg>({{WornOn::hat, {0, -2}},
                                          {WornOn::face, {0, 0}},
                                          {WornOn::back, {-7, -2}, -0.8},
                                          {WornOn::back, {8, -4}, 0.6},
                                          {WornOn::belly, {3, 7}},
                                          {WornOn::shoulder, {-17, -6}},
                                          {WornOn::belt, {-14, 9}},
                                          {WornOn::belt, {15, 9}},
                                          {WornOn::belt, {-5, 13}}});

} // namespace

std::vector<Worn> dress(const platform::Sprites& sprites, const sim::Content& content, const sim::Player& player) {
    std::vector<Worn> worn;
    std::vector<Peg> vacant(pegs.begin(), pegs.end());
    const auto hang = [&](std::optional<platform::Sprite> sprite, WornOn on, core::Vec2 drop, double size) {
        const auto peg = std::ranges::find(vacant, on, &Peg::on);
        if (!sprite || peg == vacant.end()) {
            return false;
        }
        worn.push_back({*sprite, on, peg->offset + drop, peg->angle, size});
        vacant.erase(peg);
        return true;
    };
    for (const sim::Band band : {sim::Band::legendary, sim::Band::rare}) {
        for (auto owned = player.items.rbegin(); owned != player.items.rend(); ++owned) {
            const sim::ItemRow& row = content[owned->item];
            const auto wear_on = [&](WornOn on) {
                return hang(sprites.find(fmt::format("worn/{}/{}", core::name_of(on), row.id)), on, {}, 1);
            };
            if (row.band == band && std::ranges::none_of(core::all_of<WornOn>(), wear_on)) {
                hang(sprites.find("item/" + row.id), WornOn::belt, {0, 4}, charm_size);
            }
        }
    }
    return worn;
}

} // namespace meatslicer::view
