#include "thing_art.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

constexpr double damaged_below = 0.7;
constexpr double ruined_below = 0.35;
constexpr Color water = rgb(0x9ccfe8);
constexpr Color pulp = rgb(0xd8a040);

struct NamedLook {
    std::string_view art;
    Innards innards = Innards::none;
    Color juice = water;
};

constexpr std::array named_looks{
    NamedLook{"desk", Innards::paper},
    NamedLook{"steel_desk", Innards::paper},
    NamedLook{"reception_desk", Innards::paper},
    NamedLook{"public_counter", Innards::paper},
    NamedLook{"filing_cabinet", Innards::paper},
    NamedLook{"bookcase", Innards::paper},
    NamedLook{"pinboard", Innards::paper},
    NamedLook{"archive_box", Innards::paper},
    NamedLook{"ring_binder", Innards::paper},
    NamedLook{"bin", Innards::paper},
    NamedLook{"printer", Innards::paper},
    NamedLook{"monitor", Innards::current},
    NamedLook{"terminal", Innards::current},
    NamedLook{"laptop", Innards::current},
    NamedLook{"desk_lamp", Innards::current},
    NamedLook{"server", Innards::current},
    NamedLook{"tape_drive", Innards::current},
    NamedLook{"microwave", Innards::current},
    NamedLook{"vending_machine", Innards::current},
    NamedLook{"ticket_machine", Innards::current},
    NamedLook{"fridge", Innards::current},
    NamedLook{"till", Innards::current},
    NamedLook{"robot_vacuum", Innards::current},
    NamedLook{"flour_sack", Innards::powder},
    NamedLook{"pot_plant", Innards::soil},
    NamedLook{"cactus", Innards::soil},
    NamedLook{"sofa", Innards::stuffing},
    NamedLook{"beanbag", Innards::stuffing},
    NamedLook{"office_chair", Innards::stuffing},
    NamedLook{"water_cooler", Innards::none, water},
    NamedLook{"coffee_machine", Innards::current, rgb(0x6a4020)},
    NamedLook{"meat_vat", Innards::none, rgb(0xe08878)},
    NamedLook{"egg_boxes", Innards::none, rgb(0xf0c030)},
    NamedLook{"bottle_rack", Innards::none, rgb(0xc03040)},
    NamedLook{"flask", Innards::none, rgb(0x78d890)},
    NamedLook{"bottle", Innards::none, rgb(0xf09828)},
    NamedLook{"jam_jar", Innards::none, rgb(0xa01828)},
    NamedLook{"blender", Innards::none, rgb(0x88c048)},
    NamedLook{"tomato", Innards::none, rgb(0xe03820)},
    NamedLook{"orange", Innards::none, rgb(0xf89820)},
    NamedLook{"apple", Innards::none, rgb(0xd8d070)},
    NamedLook{"cabbage", Innards::none, rgb(0x98c868)},
    NamedLook{"melon", Innards::none, rgb(0xf04850)},
    NamedLook{"pumpkin", Innards::none, rgb(0xe88018)},
    NamedLook{"cultured_steak", Innards::none, rgb(0xd04850)},
};

Color colour_of(sim::Material material) {
    using sim::Material;
    switch (material) {
    case Material::cardboard: return rgb(0xc09a62);
    case Material::paper: return rgb(0xe8e2d0);
    case Material::vinyl: return rgb(0x5c7c98);
    case Material::glass: return rgb(0xa4d8dc);
    case Material::wood: return rgb(0xa06c3c);
    case Material::steel: return rgb(0xa0aab0);
    case Material::produce: return pulp;
    case Material::straw: break;
    }
    return rgb(0xd0b458);
}

double height_of_box(const sim::ThingRow& row) {
    return row.top > 0 ? row.top : std::clamp(std::min(row.size.x, row.size.y) * 0.8, 6.0, 32.0);
}

std::vector<Sprite> frames_if_any(const Sprites& sprites, const std::string& prefix) {
    return sprites.find(prefix + "0") ? sprites.frames(prefix) : std::vector<Sprite>{};
}

ThingLook look_of(const Sprites& sprites, const sim::Content& content, const sim::ThingRow& row) {
    const std::string& art = row.art_name();
    const std::string folder = picture_of(row, "");
    const auto own = [&](const char* name, Sprite otherwise = {}) {
        return sprites.find(folder + name).value_or(otherwise);
    };
    ThingLook look{.whole = own("whole"),
                   .damaged = own("damaged", own("whole")),
                   .ruined = own("ruined"),
                   .wreck = own("wreck"),
                   .puddle = own("puddle"),
                   .bits = frames_if_any(sprites, folder + "bit_"),
                   .turns = frames_if_any(sprites, folder + "turn_"),
                   .juice = row.material == sim::Material::produce ? pulp : water};
    if (const auto named = std::ranges::find(named_looks, art, &NamedLook::art); named != named_looks.end()) {
        look.innards = named->innards;
        look.juice = named->juice;
    }
    if (const auto lender = std::ranges::find(content.things, art, &sim::ThingRow::id);
        lender != content.things.end() && lender->size.x > 0) {
        look.scale = row.size.x / lender->size.x;
    }
    if (look.whole) {
        const Rect box = sprites.bounds(look.whole);
        look.picture = Rect::spanning(Vec2{box.left, box.top} * look.scale, Vec2{box.right, box.bottom} * look.scale);
    } else {
        look.picture = Rect::around({}, row.size / 2);
        look.picture.top -= height_of_box(row);
    }
    return look;
}

} // namespace

std::string picture_of(const sim::ThingRow& thing, std::string_view pose) {
    return fmt::format("thing/{}/{}", thing.art_name(), pose);
}

Sprite ThingLook::stage(double health) const {
    return ruined && health < ruined_below ? ruined : health < damaged_below ? damaged : whole;
}

ThingArt::ThingArt(const Sprites& sprites, const sim::Content& content) {
    for (const sim::ThingRow& row : content.things) {
        looks_.push_back(look_of(sprites, content, row));
    }
    for (const sim::Material material : core::all_of<sim::Material>()) {
        bits_[material] = sprites.frames(fmt::format("material/{}/bit_", core::name_of(material)));
    }
}

void draw_plain_box(Painter& painter, const sim::ThingRow& row, Vec2 at, const platform::SpriteStyle& style) {
    constexpr double ink_width = 1.5;
    const Vec2 half = row.size / 2;
    const Vec2 lid = at - Vec2{0, height_of_box(row)};
    const auto slab = [&](Vec2 top, Vec2 foot, double grown, Color plain) {
        const Color colour = platform::mix(filtered(plain, style.tint), Color{.alpha = style.tint.alpha}, style.flash);
        const Vec2 out = half + both(grown);
        if (row.round) {
            painter.ring(top, 0, out.x, colour, colour);
            painter.ring(foot, 0, out.x, colour, colour);
        }
        const double ends = row.round ? 0 : out.y;
        painter.fill({at.x - out.x, top.y - ends, at.x + out.x, foot.y + ends}, colour);
    };
    const Color colour = colour_of(row.material);
    slab(lid, at, 0, rgb(0x1a1010));
    slab(lid, at, -ink_width, colour.shaded(0.6));
    slab(lid, lid, -ink_width, colour.shaded(1.15));
    slab(lid, lid, -2 * ink_width, colour);
}

} // namespace meatslicer::view
