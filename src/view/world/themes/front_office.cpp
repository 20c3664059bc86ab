#include "themes.hpp"
#include "view/world/furnishings.hpp"

namespace meatslicer::view::themes {
namespace {

void lay_rug(const Furnisher& job) {
    const Sprite rug = room_sprite(job.sprites, "front_office/rug");
    const Rect art = job.sprites.bounds(rug);
    const Rect& bounds = job.room.bounds;
    if (job.room.type != sim::RoomType::combat) {
        return;
    }
    const double size = std::min(1.25, 0.85 * std::min(bounds.width() / std::max(1.0, art.width()),
                                                       bounds.height() / std::max(1.0, art.height())));
    // Under all else, and one for each screen's length of floor.
    const Vec2 pitch = bounds.width() > bounds.height() ? Vec2{600, 0} : Vec2{0, 400};
    for (const double place : {-1.0, 0.0, 1.0}) {
        if (const Vec2 at = bounds.centre() + pitch * place; bounds.contains(at)) {
            job.result.on_floor.insert(job.result.on_floor.begin(), {rug, at, 0, size, rgb(0xe8e8f0)});
        }
    }
}

void strew_paper(const Furnisher& job) {
    const std::vector<Sprite> sheets = job.sprites.frames("room/front_office/sheet_");
    const auto drop = [&](Vec2 at) {
        const Sprite sheet = one_of(job.random, sheets);
        job.result.on_floor.push_back({sheet, at, job.random.between(0, core::tau), 1, rgb(0x888878, 0.8)});
    };
    for (int sheet = 0; sheet < 14 * share_of_canvas(job.room.bounds); ++sheet) {
        drop(somewhere_in(job.random, job.room.bounds));
    }
    for (const sim::Body& body : job.room.bodies.list) {
        drop(somewhere_in(job.random, body.outline().area.inset(-22)));
    }
}

void dress_floor(const Furnisher& job) {
    lay_rug(job);
    strew_paper(job);
}

} // namespace

ThemeStyle front_office() {
    constexpr Mount standing = Mount::standing;
    return {.art = "front_office",
            .mood = {rgb(0xffd090, 0.66), rgb(0xfff0d0, 0.6)},
            .boss_lamp = rgb(0xffc878, 0.62),
            .landmark = rgb(0x9898a0),
            .gloom = rgb(0x586070),
            .grime = rgb(0x081008, 0.45),
            .ironwork = rgb(0xf0c878),
            .lamp_sprite = "front_office/sconce",
            .pillar = "front_office/column",
            .block = "front_office/board_table",
            .load_pitch = {52, 48},
            .hangings = "front_office/hanging_",
            .floor_features = {{{"front_office/coffee"},
                                {"front_office/register", Leak::breath},
                                {"front_office/chalk_outline"}}},
            .wall_fittings = {{{"front_office/portrait"},
                               {"front_office/bookcase", Leak::none, standing},
                               {"front_office/sales_chart"},
                               {"front_office/punch_clock"},
                               {"front_office/safe", Leak::none, standing},
                               {"front_office/employee_of_the_month"},
                               {"front_office/pneumatic_post", Leak::breath, standing},
                               {"front_office/blinds"}}},
            .dress_floor = dress_floor};
}

} // namespace meatslicer::view::themes
