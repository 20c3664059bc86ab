#include "storage/replay/parts.hpp"

#include "meatslicer/storage/error.hpp"
#include "storage/json/json.hpp"
#include "storage/migration/format_1.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/replay/chunk.hpp"
#include "storage/tables/tables.hpp"

#include <bit>
#include <fmt/format.h>
#include <functional>
#include <utility>

namespace meatslicer::storage {
namespace {

/// The future would keep what `make` has captured for as long as the bytes, so it is dropped after its one call.
Recording::Bytes defer(std::function<std::string()> make) {
    return std::async(std::launch::deferred, [make = std::move(make)]() mutable { return std::exchange(make, {})(); });
}

std::string our_layout() {
    Node layout = Node::object();
    layout.add("format", Node::of_integer(replay_format));
    layout.add("world", layout_of(type_of<sim::World>()));
    layout.add("inputs", layout_of(type_of<InputBlock>()));
    return json_line(layout);
}

/// A stat that is newer than the snapshot is at its base, since none of the run's rows can change it.
void complete_stats(Node& world, const sim::Content& content) {
    const auto complete = [&](Node& holder, bool of_world) {
        Node* stats = holder.find("stats");
        std::string_view names = enum_names(sim::Stat{});
        for (const sim::Stat stat : core::all_of<sim::Stat>()) {
            const std::string_view name = core::take_name(names);
            if (stats != nullptr && sim::as_world_stat(stat).has_value() == of_world && stats->find(name) == nullptr) {
                stats->add(name, Node::of_real(content.stats[stat].base));
            }
        }
    };
    complete(world, true);
    if (Node* players = world.find("players")) {
        for (Node& player : players->children) {
            complete(player, false);
        }
    }
}

} // namespace

void InputBlock::add(const sim::Inputs& played, const sim::World& world) {
    const auto append = [&](std::vector<sim::Input>& list, const sim::Inputs& tick) {
        list.insert(list.end(), tick.begin(), tick.begin() + std::ssize(world.players));
    };
    // Every tick of a block has as many, so a player who joins is given idle ones for the time before.
    if (inputs.size() != ticks() * world.players.size()) {
        std::vector<sim::Input> widened;
        for (std::size_t tick = 0; tick < ticks(); ++tick) {
            append(widened, at(tick));
        }
        inputs = std::move(widened);
    }
    append(inputs, played);
    checks.push_back(check_byte(world));
}

sim::Inputs InputBlock::at(std::size_t tick) const {
    const std::size_t players = inputs.size() / ticks();
    sim::Inputs played;
    std::ranges::copy(std::span(inputs).subspan(tick * players, players), played.begin());
    return played;
}

InputBlock InputBlock::since(std::size_t tick) const {
    const auto first = static_cast<std::ptrdiff_t>(tick);
    const auto players = static_cast<std::ptrdiff_t>(checks.empty() ? 0 : inputs.size() / ticks());
    return {{inputs.begin() + first * players, inputs.end()}, {checks.begin() + first, checks.end()}};
}

std::uint8_t check_byte(const sim::World& world) {
    std::uint64_t hash = 0;
    const auto mix = [&](auto... numbers) {
        ((hash = core::hash_combine(hash, std::bit_cast<std::uint64_t>(numbers))), ...);
    };
    mix(world.combat.state, world.drops.state, world.score, world.pressure);
    for (const sim::Player& player : world.players) {
        mix(player.position.x, player.position.y, std::int64_t{player.hp}, player.xp, player.arms.ammo);
    }
    mix(std::uint64_t{world.shots.size()}, std::uint64_t{world.hostile_shots.size()});
    for (const sim::Enemy& enemy : world.enemies) {
        mix(enemy.position.x, enemy.position.y, enemy.hp);
    }
    return static_cast<std::uint8_t>(hash);
}

Recording::Bytes defer_tables(std::shared_ptr<const sim::Content> content) {
    return defer([content = std::move(content)] {
        return make_chunk(tags::tables, json_line(to_node(value_of(*content), Catalogue(value_of(*content)))));
    });
}

Recording::Bytes defer_layout() {
    return defer([] { return make_chunk(tags::layout, our_layout()); });
}

Recording::Bytes defer_snapshot(std::string_view tag, std::shared_ptr<const sim::Content> content, sim::World world) {
    return defer([tag, content = std::move(content), world = std::move(world)] {
        return make_chunk(tag, pack(value_of(world), Catalogue(value_of(*content))));
    });
}

Recording::Bytes defer_inputs(std::string_view tag, InputBlock block) {
    return defer([tag, block = std::move(block)] {
        return make_chunk(tag, pack(value_of(block), {}), static_cast<int>(block.ticks()));
    });
}

SegmentReader::SegmentReader(const Recording& recording)
    : recording_(recording), catalogue_(value_of(*recording.content)) {}

std::string SegmentReader::place(std::size_t segment, std::string_view part) const {
    return fmt::format("{}: {} at tick {}", recording_.source, part, recording_.segments[segment].tick);
}

void SegmentReader::open_layout(std::size_t segment) {
    const Recording::Bytes& chunk = recording_.segments[segment].layout;
    if (!layout_chunk_.valid() || &layout_chunk_.get() != &chunk.get()) {
        const std::string source = place(segment, "layout");
        const std::string text = unpack_chunk(chunk.get(), source);
        layout_ = parse_json(text, source);
        layout_is_ours_ = text == our_layout();
        layout_chunk_ = chunk;
    }
}

const Node& SegmentReader::layout(std::size_t segment, std::string_view part) {
    open_layout(segment);
    const Node* found = layout_.find(part);
    if (found == nullptr) {
        throw Error(fmt::format("{}: says nothing of the {}", place(segment, "layout"), part));
    }
    return *found;
}

bool SegmentReader::is_format_1(std::size_t segment) {
    open_layout(segment);
    return layout_.find("format") == nullptr;
}

Node SegmentReader::world_node(std::size_t segment, std::string_view bytes) {
    Node root = unpack(bytes, layout(segment, "world"), place(segment, "snapshot"));
    if (is_format_1(segment)) {
        format_1::migrate_world(root, *recording_.content);
    }
    return root;
}

sim::World SegmentReader::world(std::size_t segment) {
    Node root =
        world_node(segment, unpack_chunk(recording_.segments[segment].snapshot.get(), place(segment, "snapshot")));
    complete_stats(root, *recording_.content);
    sim::World world;
    read_value(root, value_of(world), {.catalogue = &catalogue_, .skip_unknown_keys = true});
    if (const std::optional<sim::Fault> fault = sim::find_fault(world, *recording_.content)) {
        reject(root, *fault);
    }
    return world;
}

InputBlock SegmentReader::inputs(std::size_t segment) {
    const Recording::Segment& stored = recording_.segments[segment];
    return stored.length > 0 ? inputs_in(stored.inputs, segment) : InputBlock{};
}

InputBlock SegmentReader::inputs_in(const Recording::Bytes& chunk, std::size_t segment) {
    const std::string source = place(segment, "inputs");
    const Node root = unpack(unpack_chunk(chunk.get(), source), layout(segment, "inputs"), source);
    InputBlock block;
    read_value(root, value_of(block), {.skip_unknown_keys = true});
    const std::size_t ticks = first_chunk(chunk.get()).value_or(Chunk{}).ticks;
    const std::size_t players =
        std::clamp<std::size_t>(block.inputs.size() / std::max<std::size_t>(ticks, 1), 1, sim::max_players);
    if (block.ticks() != ticks || block.inputs.size() != ticks * players) {
        throw Error(fmt::format("{}: not the {} ticks that it states", source, ticks));
    }
    return block;
}

std::optional<Difference> SegmentReader::compare(std::size_t segment, const sim::World& played) {
    const std::string source = place(segment, "snapshot");
    const std::string bytes = unpack_chunk(recording_.segments[segment].snapshot.get(), source);
    if (!began_in_format_1_) {
        began_in_format_1_ = is_format_1(0);
    }
    open_layout(segment);
    if (layout_is_ours_ && bytes == pack(value_of(played), catalogue_)) {
        return std::nullopt;
    }
    Node recorded = world_node(segment, bytes);
    if (*began_in_format_1_) {
        format_1::remove_guesses(recorded);
    }
    return first_difference(recorded, to_node(value_of(played), catalogue_));
}

bool SegmentReader::is_edit(std::size_t segment) const {
    return recording_.segments[segment].snapshot.get().starts_with(tags::edit);
}

} // namespace meatslicer::storage
