// A mod's file. The first byte picks the table, and a fight then uses each row that the text names.
#include "storage/tables/tables.hpp"

#include "driver.hpp"
#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/files.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/convert.hpp"
#include "support/paths.hpp"

#include <array>

namespace meatslicer::fuzz {
namespace {

const storage::Node& stock_nodes() {
    static const storage::Node tables =
        storage::to_node(storage::value_of(*stock_tables()), storage::Catalogue(storage::value_of(*stock_tables())));
    return tables;
}

template <class Row>
sim::Ref<Row> named_in(std::string_view text, const sim::Content& content, const std::vector<Row>& rows) {
    for (const Row& row : rows) {
        if (text.find('"' + row.id + '"') != std::string_view::npos) {
            return content.ref_to(row);
        }
    }
    return {};
}

} // namespace

std::vector<std::string> seeds() {
    std::vector<std::string> inputs;
    for (const storage::Node& table : stock_nodes().children) {
        const bool rows = table.kind == storage::Node::Kind::list;
        for (const storage::Node& part : table.children) {
            storage::Node patch = rows ? storage::Node::list() : storage::Node::object();
            patch.add(part);
            inputs.push_back(static_cast<char>(table.index) + storage::json_line(patch));
        }
    }
    return inputs;
}

/// Most changes of bytes only break the JSON, so more often one number becomes an awkward one.
std::string mutate(std::string input, core::Random& random) {
    constexpr std::array awkward{"0", "-1", "1e-9", "0.001", "999", "1000000", "-1000000", "null"};
    const std::size_t start = input.find_first_of("0123456789", random.below(input.size()) + 1);
    if (start == std::string::npos || random.chance(0.3)) {
        return mutate_bytes(std::move(input));
    }
    const std::size_t first = input.find_last_not_of("0123456789.-", start) + 1;
    return input.replace(first, input.find_first_of(",]}", start) - first, awkward[random.below(awkward.size())]);
}

void try_input(std::string_view input) {
    if (input.empty()) {
        return;
    }
    storage::Node tables = stock_nodes();
    const std::string name = tables.children[static_cast<unsigned char>(input[0]) % tables.children.size()].key;
    const test::ScratchDir mod;
    const std::array files{mod.path() / (name + ".json")};
    storage::replace_file(files.front(), input.substr(1));
    storage::lay_tables_over(tables, files);
    const sim::Content content = storage::read_tables(tables, false);

    sim::Scenario fight{.floor = 12,
                        .player = {.weapon = named_in(input, content, content.weapons),
                                   .active = named_in(input, content, content.actives)},
                        .enemies = {{.type = named_in(input, content, content.enemies)}},
                        .boss = {{.type = named_in(input, content, content.bosses)}},
                        .butcher = named_in(input, content, content.butchers)};
    if (const sim::ItemRef item = named_in(input, content, content.items)) {
        fight.player.items.push_back({item, content[item].cap});
    }
    sim::World world = sim::stage(content, fight);
    play(world, content, 300);
    world = sim::start_run(content, {.mode = named_in(input, content, content.modes),
                                     .twist = named_in(input, content, content.twists),
                                     .start_floor = 4});
    play(world, content, 300);
}

} // namespace meatslicer::fuzz
