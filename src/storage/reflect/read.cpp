#include "meatslicer/core/text.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/limits.hpp"
#include "storage/reflect/convert.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace {

using Kind = Type::Kind;

/// For a real that lists no range. It holds the product of six figures from the tables, and products of a few such
/// numbers are still finite.
constexpr Range usual_reals{-1e36, 1e36};

class Reader {
public:
    Reader(const Node& root, const ReadOptions& options) : root_(root), options_(options) {}

    void read(const Node& node, Value value, const std::optional<Range>& range) {
        switch (value.type.kind) {
        case Kind::boolean:
            if (expect(node, Node::Kind::boolean, "true or false")) {
                value.type.set(value.address, node.integer);
            }
            return;
        case Kind::integer:
        case Kind::real: return read_number(node, value, range_of(value.type, range));
        case Kind::bits: return read_bits(node, value);
        case Kind::text: return read_text(node, value);
        case Kind::choice: return read_name(node, value, value.type.name, choices_of(value.type));
        case Kind::reference: return read_reference(node, value);
        case Kind::record: return read_record(node, value, range);
        case Kind::list: return read_list(node, value, range);
        case Kind::optional:
            value.type.set(value.address, node.kind != Node::Kind::null ? 1 : 0);
            if (node.kind != Node::Kind::null) {
                read(node, value.element(0), range);
            }
            return;
        case Kind::variant: return read_variant(node, value, range);
        case Kind::map: return read_map(node, value, range);
        }
    }

private:
    void fault(const Node& node, std::string_view cause) {
        constexpr std::size_t most_faults = 20;
        if (options_.faults == nullptr) {
            throw Error(fault_at(root_, node, cause));
        }
        if (options_.faults->size() < most_faults) {
            options_.faults->push_back(fault_at(root_, node, cause));
        }
    }

    void mismatch(const Node& node, std::string_view wanted) {
        fault(node, fmt::format("expected {}, found {}", wanted, describe(node)));
    }

    bool expect(const Node& node, Node::Kind kind, std::string_view wanted) {
        if (node.kind != kind) {
            mismatch(node, wanted);
        }
        return node.kind == kind;
    }

    std::optional<int> pick(const Node& node, std::string_view kind, std::string_view typed,
                            std::span<const Choice> choices) {
        try {
            return choose(kind, typed, choices);
        } catch (const Error& error) {
            fault(node, error.what());
            return std::nullopt;
        }
    }

    void read_number(const Node& node, Value value, Range range) {
        const bool whole = value.type.kind == Kind::integer;
        if (!node.is_number() || std::isnan(node.real) || (whole && std::floor(node.real) != node.real)) {
            return mismatch(node, whole ? "a whole number" : "a number");
        }
        const double kept = std::clamp(node.real, range.low, range.high);
        if (kept != node.real) {
            mismatch(node, fmt::format("{} to {}", range.low, range.high));
        }
        if (whole) {
            const bool exact = node.kind == Node::Kind::integer && kept == node.real;
            value.type.set(value.address, exact ? node.integer : static_cast<std::int64_t>(kept));
        } else {
            value.real() = kept;
        }
    }

    void read_bits(const Node& node, Value value) {
        std::uint64_t bits = 0;
        const char* end = node.text.data() + node.text.size();
        const auto [stop, error] = std::from_chars(node.text.data(), end, bits, 16);
        if (node.kind != Node::Kind::text || error != std::errc() || stop != end) {
            return mismatch(node, "up to 16 hexadecimal digits");
        }
        value.type.set(value.address, static_cast<std::int64_t>(bits));
    }

    /// A number stands for its digits, so that the seeds 1, 1.0 and "1" are the same.
    void read_text(const Node& node, Value value) {
        constexpr double last_exact_whole = 0x1p53;
        const bool whole = std::floor(node.real) == node.real && std::abs(node.real) < last_exact_whole;
        if (node.text.size() > limits::text_bytes) {
            fault(node, fmt::format("longer than the limit of {} bytes", limits::text_bytes));
        } else if (node.is_number() && (whole || node.text.empty())) {
            value.text() = describe(node);
        } else if (node.is_number() || expect(node, Node::Kind::text, "text in quotes")) {
            value.text() = node.text;
        }
    }

    void read_name(const Node& node, Value value, std::string_view kind, std::span<const Choice> choices) {
        if (expect(node, Node::Kind::text, "a name in quotes")) {
            if (const std::optional<int> index = pick(node, kind, node.text, choices)) {
                value.type.set(value.address, *index);
            }
        }
    }

    void read_reference(const Node& node, Value value) {
        if (node.kind == Node::Kind::null) {
            value.type.set(value.address, -1);
        } else if (options_.catalogue != nullptr) {
            const Catalogue::Table& table = options_.catalogue->table_of(value.type);
            read_name(node, value, table.kind, table.rows);
        }
    }

    const Field* field_for(const Node& member, const Type& record) {
        const auto& fields = record.fields;
        const auto place = static_cast<std::size_t>(member.index);
        if (place < fields.size() && fields[place].name == member.key) { // As in every file that we wrote.
            return &fields[place];
        }
        const auto found = std::find_if(fields.begin(), fields.end(),
                                        [&](const Field& field) { return same_name(field.name, member.key); });
        if (found != fields.end()) {
            return &*found;
        }
        if (options_.skip_unknown_keys || member.key == "$schema") {
            return nullptr;
        }
        const std::optional<int> index = pick(member, "key", member.key, choices_of(record));
        return index ? &fields[*index] : nullptr;
    }

    void read_record(const Node& node, Value value, const std::optional<Range>& range) {
        const auto& fields = value.type.fields;
        const bool by_place = node.kind == Node::Kind::list && is_tuple(value.type);
        if (by_place && node.children.size() != fields.size()) {
            return mismatch(node, fmt::format("a list of {} numbers", fields.size()));
        }
        if (!by_place &&
            !expect(node, Node::Kind::object, is_tuple(value.type) ? "a list or an object" : "an object")) {
            return;
        }
        for (const Node& member : node.children) {
            const Field* field = by_place ? &fields[&member - node.children.data()] : field_for(member, value.type);
            if (field != nullptr) {
                read(member, value.member(*field), field->range ? field->range : range);
            }
        }
    }

    void read_tally(const Node& node, Value value) {
        const Field& row = value.type.element().fields[0];
        const Field& count = value.type.element().fields[1];
        const Catalogue::Table& table = options_.catalogue->table_of(*row.type);
        value.type.set(value.address, static_cast<std::int64_t>(node.children.size()));
        for (std::size_t index = 0; const Node& member : node.children) {
            const Value entry = value.element(index++);
            row.type->set(entry.member(row).address, pick(member, table.kind, member.key, table.rows).value_or(-1));
            read(member, entry.member(count), count.range);
        }
    }

    void read_list(const Node& node, Value value, const std::optional<Range>& range) {
        if (node.kind == Node::Kind::object && is_tally(value.type) && options_.catalogue != nullptr) {
            return read_tally(node, value);
        }
        if (!expect(node, Node::Kind::list, is_tally(value.type) ? "an object of ids and counts" : "a list")) {
            return;
        }
        std::size_t length = node.children.size();
        if (const auto& fixed = value.type.fixed_length) {
            if (length != *fixed && !options_.skip_unknown_keys) {
                return mismatch(node, fmt::format("a list of {}", *fixed));
            }
            length = std::min(length, *fixed);
        } else {
            value.type.set(value.address, static_cast<std::int64_t>(length));
        }
        for (std::size_t index = 0; index < length; ++index) {
            read(node.children[index], value.element(index), range);
        }
    }

    void read_variant(const Node& node, Value value, const std::optional<Range>& range) {
        if (node.kind != Node::Kind::object || node.children.size() != 1) {
            return mismatch(node, "an object whose one key names its kind");
        }
        const Node& held = node.children.front();
        if (const std::optional<int> index = pick(held, "kind", held.key, choices_of(value.type))) {
            value.type.set(value.address, *index);
            read(held, value.alternative(), range);
        }
    }

    void read_map(const Node& node, Value value, const std::optional<Range>& range) {
        if (expect(node, Node::Kind::object, "an object")) {
            value.type.set(value.address, 0);
            for (const Node& member : node.children) {
                read(member, value.entry(to_id(member.key)), range);
            }
        }
    }

    const Node& root_;
    const ReadOptions& options_;
};

} // namespace

Range range_of(const Type& number, const std::optional<Range>& listed) {
    if (number.kind == Kind::real) {
        return listed.value_or(usual_reals);
    }
    const Range wanted = listed.value_or(number.capacity);
    return {std::ceil(std::max(wanted.low, number.capacity.low)),
            std::floor(std::min(wanted.high, number.capacity.high))};
}

bool is_tuple(const Type& type) {
    constexpr std::size_t longest_tuple = 4;
    return type.kind == Kind::record && !type.fields.empty() && type.fields.size() <= longest_tuple &&
           std::all_of(type.fields.begin(), type.fields.end(),
                       [](const Field& field) { return field.type->kind == Kind::real; });
}

bool is_tally(const Type& type) {
    if (type.kind != Kind::list || type.fixed_length || type.element().kind != Kind::record) {
        return false;
    }
    const std::vector<Field>& fields = type.element().fields;
    return fields.size() == 2 && fields[0].type->kind == Kind::reference && fields[1].type->kind == Kind::integer;
}

void read_value(const Node& root, Value value, const ReadOptions& options) {
    Reader(root, options).read(root, value, std::nullopt);
}

} // namespace meatslicer::storage
