// The `content` command.
#include "commands.hpp"
#include "meatslicer/sim/floor/generate.hpp"
#include "meatslicer/sim/zones/route.hpp"
#include "meatslicer/storage/ids.hpp"
#include "output.hpp"

#include <algorithm>
#include <optional>

namespace meatslicer::commands {
namespace {

bool furnishes_rooms(const sim::Content& content, const sim::ModeRow& mode) {
    sim::ModeState state = sim::fresh_state(mode);
    return !std::ranges::all_of(sim::generate_floor(content, mode, 0, sim::max_floor, state), &sim::Room::is_bare);
}

/// Says of each row whether one mode can meet it.
struct Reach {
    const sim::Content& content;
    const sim::ModeRow& mode;
    bool is_furnished = furnishes_rooms(content, mode);

    bool has_zone(sim::ZoneRef zone) const { return !zone || (*this)(content[zone]); }

    bool operator()(const sim::ItemRow& row) const { return mode.meets(row); }
    bool operator()(const sim::PerkRow& row) const { return mode.meets(row); }
    bool operator()(const sim::ActiveRow&) const { return true; }
    bool operator()(const sim::EnemyRow& row) const { return mode.meets(row) && has_zone(row.zone); }
    bool operator()(const sim::ModeRow& row) const { return &row == &mode; }
    bool operator()(const sim::TwistRow&) const { return mode.daily; }
    bool operator()(const sim::LayoutRow& row) const { return is_furnished && has_zone(row.zone); }

    bool operator()(const sim::SiteRow&) const { return mode.has_sites(); }

    bool operator()(const sim::ThingRow& row) const {
        const auto has_it = [&](const sim::ZoneRow& zone) {
            return (*this)(zone) && std::ranges::count(zone.things, content.ref_to(row)) > 0;
        };
        return mode.has_sites() || (is_furnished && std::ranges::any_of(content.zones, has_it));
    }

    bool operator()(const sim::ButcherRow& row) const {
        return mode.butchers_have_rules() || &row == &content.butchers.front();
    }

    bool operator()(const sim::ZoneRow& row) const {
        return mode.act_length > 0 &&
               (mode.final_floor == 0 || row.act <= sim::place_in_acts(mode, mode.final_floor).act);
    }

    bool operator()(const sim::WeaponRow& row) const {
        const auto carries_it = [&](const sim::ButcherRow& butcher) {
            return butcher.weapon == content.ref_to(row) || std::ranges::count(butcher.guns, content.ref_to(row)) > 0;
        };
        return mode.meets(row) || (mode.butchers_have_rules() && std::ranges::any_of(content.butchers, carries_it));
    }

    bool operator()(const sim::BossRow& row) const {
        const auto is_kept_by_it = [&](const sim::ZoneRow& zone) {
            return zone.boss == content.ref_to(row) && (*this)(zone);
        };
        return row.in_rotation() || mode.final_boss == content.ref_to(row) ||
               std::ranges::any_of(content.zones, is_kept_by_it);
    }

    /// Every row of the other tables is an extra.
    bool operator()(const auto&) const { return mode.has_extras; }

    /// A site has none of what a fight is made of.
    template <class Row>
    bool meets(const Row& row) const {
        constexpr bool is_upstairs = std::is_same_v<Row, sim::SiteRow> || std::is_same_v<Row, sim::ThingRow> ||
                                     std::is_same_v<Row, sim::ModeRow> || std::is_same_v<Row, sim::ButcherRow>;
        return (is_upstairs || !mode.has_sites()) && (*this)(row);
    }
};

} // namespace

void list_content(const sim::Content& content, const std::string& mode) {
    std::optional<Reach> reach;
    if (!mode.empty()) {
        reach.emplace(Reach{content, content.modes[storage::choose_row("mode", mode, content.modes)]});
    }
    Json tables;
    core::for_each_field(content, [&](std::string_view name, const auto& table) {
        if constexpr (requires { table.front().id; }) {
            Json& ids = tables[std::string(name)] = Json::array();
            for (const auto& row : table) {
                if (!reach || reach->meets(row)) {
                    ids.push_back(row.id);
                }
            }
        }
    });
    print(tables);
}

} // namespace meatslicer::commands
