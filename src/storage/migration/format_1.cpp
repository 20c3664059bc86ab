#include "storage/migration/format_1.hpp"

#include "meatslicer/sim/modes/contract/contract.hpp"
#include "storage/migration/boss_minds.hpp"
#include "storage/migration/member.hpp"
#include "storage/reflect/convert.hpp"

namespace meatslicer::storage::format_1 {
namespace {

/// The entries of a member that is a list.
std::span<Node> entries(Node& object, std::string_view name) {
    Node* list = object.find(name);
    return list != nullptr ? std::span(list->children) : std::span<Node>();
}

void add_if_absent(Node& object, std::string_view name, Node value) {
    if (object.kind == Node::Kind::object && object.find(name) == nullptr) {
        object.add(name, std::move(value));
    }
}

Node object_of(std::initializer_list<std::pair<std::string_view, Node>> members) {
    Node object = Node::object();
    for (const auto& [name, value] : members) {
        object.add(name, value);
    }
    return object;
}

Node list_of(Node only) {
    Node list = Node::list();
    list.add(std::move(only)).key.clear();
    return list;
}

Node first_player() {
    return Node::of_integer(0);
}

void give_owner(Node* source) {
    if (source != nullptr) {
        source->set("owner", first_player());
    }
}

void name_owners_and_targets(Node& world) {
    for (Node& trap : entries(world, "traps")) {
        trap.set("source", object_of({{"kind", Node::of_text("weapon")}, {"weapon", member(trap, "weapon")}}));
    }
    for (const char* list : {"shots", "shards", "lobs", "traps", "pools"}) {
        for (Node& attack : entries(world, list)) {
            give_owner(attack.find("source"));
        }
    }
    for (Node& enemy : entries(world, "enemies")) {
        enemy.set("target", first_player());
        for (const char* name : {"burn", "bleed"}) {
            Node* affliction = enemy.find(name);
            // One that was never given still has the default kind.
            if (affliction != nullptr && member(member(*affliction, "source"), "kind").text != "weapon") {
                give_owner(affliction->find("source"));
            }
        }
    }
}

/// Barrels were props, and a room's props were its layout's pieces.
void migrate_room(Node& room, const sim::Content& content) {
    std::vector<sim::LayoutPiece> pieces;
    Node props = member(room, "props");
    props.file = room.file;
    read_value(props, value_of(pieces), {.skip_unknown_keys = true});
    sim::Room furnished;
    sim::furnish(furnished, pieces, sim::contract::machines(content));
    room.set("props", to_node(value_of(furnished.props)));
    room.set("bodies", to_node(value_of(furnished.bodies)));
    for (Node& pickup : entries(room, "pickups")) {
        pickup.set("key", member(pickup, "keycard"));
    }
}

Node contract_state(Node& world, const Node& player) {
    const Node timers = member(player, "timers");
    Node supplies = list_of(object_of({{"plating", member(player, "plating")},
                                       {"backpacks", member(member(player, "arms"), "backpacks")},
                                       {"berserk", member(timers, "berserk")},
                                       {"invulnerable", member(timers, "invulnerable")},
                                       {"soul_fade", member(timers, "soul_fade")}}));
    while (supplies.children.size() < sim::max_players) {
        supplies.add(Node::object());
    }
    Node state = object_of({{"supplies", supplies}});
    for (const Node& room : entries(world, "rooms")) {
        if (const Node card = member(room, "keycard"); card.text != "none") {
            state.set("keycard", card);
            state.set("keycard_room", Node::of_integer(room.index));
        }
    }
    return object_of({{"contract", state}});
}

/// The order in which things were gained was not kept. The stats were, and they stand until something is given up.
Node guess_holdings(const Node& world, Node& player) {
    Node holdings = list_of(object_of({{"floor", Node::of_integer(1)}, {"times", member(world, "floor")}}));
    for (const Node& owned : entries(player, "items")) {
        holdings.add(
            object_of({{"owner", first_player()}, {"item", member(owned, "item")}, {"times", member(owned, "tier")}}));
    }
    for (const Node& owned : entries(player, "perks")) {
        holdings.add(object_of(
            {{"owner", first_player()}, {"perk", member(owned, "perk")}, {"times", member(owned, "stacks")}}));
    }
    return holdings;
}

bool cut_prefix(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

} // namespace

void migrate_tables(Node& tables, std::string_view mode) {
    // Left out, these would be borrowed, with every row that they name.
    for (const std::string_view table : {"affixes", "zones", "recipes", "events", "secrets", "remarks"}) {
        add_if_absent(tables, table, Node::list());
    }
    Node* rules = tables.find("rules");
    Node* contract = rules != nullptr ? rules->find("contract") : nullptr;
    for (Node& row : entries(tables, "modes")) {
        // Its floors were tuned for its own enemies and items, so it is played to its end on those.
        add_if_absent(row, "has_extras", Node::of_boolean(false));
        add_if_absent(row, "act_length", Node::of_integer(0));
        add_if_absent(row, "dearest_hit", Node::of_integer(0));
        if (member(row, "id").text != mode) {
            continue;
        }
        add_if_absent(row, "phases_hold", Node::of_boolean(false));
        add_if_absent(row, "knockback_counts", Node::of_boolean(false));
        if (contract != nullptr && member(row, "plan").text == "contract") {
            add_if_absent(*contract, "barrel_mass", Node::of_real(0));
        }
    }
}

void migrate_world(Node& world, const sim::Content& content) {
    Node player = member(world, "player");
    player.set("draft", member(world, "draft"));
    world.set("purse", member(player, "scraps"));
    world.set("key", member(player, "keycard"));
    world.set("stats", member(player, "stats"));
    world.set("holdings", guess_holdings(world, player));
    const sim::ModeRef mode = content.find<sim::ModeRow>(member(member(world, "setup"), "mode").text);
    if (mode && content[mode].plan == sim::Plan::contract) {
        world.set("mode", contract_state(world, player));
    }
    world.set("players", list_of(std::move(player)));
    name_owners_and_targets(world);
    migrate_boss_mind(world);
    for (Node& room : entries(world, "rooms")) {
        room.file = world.file;
        migrate_room(room, content);
    }
}

void remove_guesses(Node& world) {
    world.erase("holdings");
    for (Node& room : entries(world, "rooms")) {
        if (Node* bodies = room.find("bodies")) {
            bodies->erase("widest");
            bodies->erase("last_id");
            for (Node& body : entries(*bodies, "list")) {
                body.erase("id");
                body.erase("owner");
            }
        }
    }
}

// The sentences were "a grinder", "Bone Saw's shot", "a Runner" and "an elite Spitter's shot".
void migrate_summary(RunSummary& run) {
    if (run.killed_by.empty() || run.fatal_blow) {
        return;
    }
    std::string_view name = run.killed_by;
    FatalBlow blow{.elite = cut_prefix(name, "an elite ")};
    if (!blow.elite && !cut_prefix(name, "an ")) {
        cut_prefix(name, "a ");
    }
    const std::size_t possessive = name.rfind("'s ");
    const std::string_view last_word = possessive == std::string_view::npos ? name : name.substr(possessive + 3);
    if (const std::optional<sim::HarmKind> how = core::enum_named<sim::HarmKind>(last_word)) {
        blow.how = *how;
        name = name.substr(0, possessive);
    }
    run.killed_by = to_id(name);
    run.fatal_blow = blow;
}

} // namespace meatslicer::storage::format_1
