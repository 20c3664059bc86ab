#include "view/modes/contract/contract_view.hpp"
#include "view/modes/day_shift/day_shift_view.hpp"
#include "view/modes/mode_scene.hpp"

#include <fmt/format.h>

namespace meatslicer::view {
namespace {

class PlainView final : public ModeView {};

} // namespace

std::unique_ptr<ModeScene> ModeView::make_scene(const platform::Sprites&, const sim::World&,
                                                const sim::Content&) const {
    return nullptr;
}

const ModeView& view_of(const sim::ModeRow& mode) {
    static constexpr PlainView plain{};
    static constexpr ContractView contract{};
    static constexpr DayShiftView day_shift{};
    switch (mode.plan) {
    case sim::Plan::classic:
    case sim::Plan::gauntlet: break;
    case sim::Plan::contract: return contract;
    case sim::Plan::day_shift: return day_shift;
    }
    return plain;
}

std::string supply_sprite(sim::PickupKind kind, sim::Key key) {
    return key == sim::Key::none ? fmt::format("pickup/{}", core::name_of(kind))
                                 : fmt::format("pickup/{}_{}", core::name_of(kind), core::name_of(key));
}

RoomMark mark_of(sim::RoomType type, bool cleared) {
    using platform::rgb;
    using sim::RoomType;
    switch (type) {
    case RoomType::boss: return {rgb(0xe02a2a), "ui/skull"};
    case RoomType::item: return {palette::brass, "ui/star"};
    case RoomType::counter: return {rgb(0x4aa85a), "pickup/scrap"};
    case RoomType::block: return {rgb(0x5c4a8c), "ui/heart"};
    case RoomType::secret: return {palette::teal, "ui/lamp_off"};
    case RoomType::event: return {rgb(0x3468d0), "event/map_mark"};
    case RoomType::elite: return {cleared ? rgb(0x77797c) : rgb(0xd9731c), "ui/plating"};
    default: return {cleared ? rgb(0x77797c) : rgb(0x6e1c26), {}};
    }
}

} // namespace meatslicer::view
