#include "app/screens/common.hpp"

#include "meatslicer/sim/queries.hpp"
#include "meatslicer/view/actors/actors.hpp"

#include <cmath>

namespace meatslicer::app {
namespace {

constexpr double least_seconds = 1;
constexpr double full_seconds = 2.2;
constexpr Rect band{0, 170, 960, 470};

void draw_hazard_tape(Ui& ui, double top, double drift) {
    constexpr double pitch = 44;
    constexpr double height = 16;
    ui.painter().fill({0, top, band.right, top + height}, palette::night);
    const platform::Color yellow = palette::brass.shaded(0.9);
    for (int stripe = -2; stripe * pitch < band.right + pitch; ++stripe) {
        const double x = stripe * pitch + std::fmod(drift, pitch);
        ui.painter().quad({{x + height, top}, yellow}, {{x + height + pitch / 2, top}, yellow},
                          {{x + pitch / 2, top + height}, yellow}, {{x, top + height}, yellow});
    }
}

/// The shadow of a circular saw, turning in the furnace light behind the boss.
void draw_saw(Ui& ui, Vec2 centre, double turn) {
    constexpr int teeth = 28;
    constexpr double root = 196;
    constexpr double tip = 226;
    constexpr platform::Color shadow = platform::rgb(0x2c0508);
    platform::Painter& painter = ui.painter();
    const auto within_band = painter.clip(band);
    painter.ring(centre, root - 4, 340, platform::rgb(0xff7a30, 0.6), platform::rgb(0xff3010, 0), platform::Blend::add);
    painter.ring(centre, 0, root, platform::rgb(0xa8281a), shadow);
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const Vec2 back = core::heading(turn + tooth * core::tau / teeth);
        const Vec2 front = core::heading(turn + (tooth + 1) * core::tau / teeth);
        painter.triangle({centre + back * (root - 2), shadow}, {centre + front * tip, shadow},
                         {centre + front * (root - 2), shadow});
    }
}

class BossApproach final : public Screen {
public:
    std::string_view name() const override { return "boss_approach"; }

    Transition frame(Context& context) override {
        Ui& ui = context.ui;
        const sim::World& world = context.run->world();
        const sim::Content& content = context.run->content();
        const sim::BossRow& boss =
            content[world.boss ? world.boss->boss : sim::boss_of_floor(world, content, world.floor)];
        menu_.begin(ui);
        const double age = menu_.age();
        context.run->draw(HudShown::no);
        ui.dim(0.85 * view::eased(age, 0.15));

        const platform::Color deep = platform::rgb(0x1c0407);
        const platform::Color hot = platform::rgb(0x8e1219);
        ui.painter().quad({{band.left, band.top}, deep}, {{band.right, band.top}, hot},
                          {{band.right, band.bottom}, hot}, {{band.left, band.bottom}, deep});
        draw_saw(ui, {730, 320}, 0.8 * age);
        draw_hazard_tape(ui, band.top - 16, age * 60);
        draw_hazard_tape(ui, band.bottom, -age * 60);
        {
            const auto entrance = menu_.enter({160, 0});
            ui.picture_within(view::portrait_of(boss), Rect::around({730, 316}, {200, 200}));
        }
        {
            const auto entrance = menu_.enter({-120, 0}, 0.06);
            constexpr double width = 480;
            const double name_height = ui.paragraph_height(boss.name, Face::banner, width);
            Rect rest{64, band.centre().y - (name_height + 84) / 2, 64 + width, band.bottom};
            ui.text(cut_top(rest, 30, 4), "Fresh meat approaches", {Face::heading, palette::brass, Align::left, true});
            rest.top = ui.paragraph(rest, boss.name, {Face::banner, palette::bone, Align::left, true}) + 6;
            rest.right -= 130;
            ui.paragraph(rest, boss.text, {Face::body, palette::bone, Align::left, true});
        }
        ui.sign({64, 112, 194, 146}, fmt::format("Floor {}", world.floor), Surface::black_enamel);

        const bool hurried = ui.input().menu.confirm || ui.input().clicked();
        return age >= (hurried ? least_seconds : full_seconds) ? Transition::pop() : Transition{};
    }

private:
    Menu menu_;
};

} // namespace

ScreenPtr make_boss_approach(Context&) {
    return std::make_unique<BossApproach>();
}

} // namespace meatslicer::app
