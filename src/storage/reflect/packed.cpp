#include "storage/reflect/packed.hpp"

#include "meatslicer/core/hash.hpp"
#include "meatslicer/storage/error.hpp"
#include "storage/limits.hpp"

#include <array>
#include <bit>
#include <fmt/format.h>

namespace meatslicer::storage {
namespace {

using Kind = Type::Kind;

/// Seven bits a byte, lowest first.
void put_count(std::string& out, std::uint64_t count) {
    for (; count >= 0x80; count >>= 7) {
        out += static_cast<char>(count | 0x80);
    }
    out += static_cast<char>(count);
}

void put_bits(std::string& out, std::uint64_t bits) {
    std::array<char, 8> bytes{};
    for (char& byte : bytes) {
        byte = static_cast<char>(bits);
        bits >>= 8;
    }
    out.append(bytes.data(), bytes.size());
}

void put_text(std::string& out, std::string_view text) {
    put_count(out, text.size());
    out += text;
}

void put_value(std::string& out, Value value, const Catalogue& catalogue) {
    switch (value.type.kind) {
    case Kind::boolean: return put_count(out, value.number());
    case Kind::integer:
        return put_count(out, static_cast<std::uint64_t>(value.number()) << 1 ^
                                  static_cast<std::uint64_t>(value.number() >> 63));
    case Kind::bits: return put_bits(out, static_cast<std::uint64_t>(value.number()));
    case Kind::real: return put_bits(out, std::bit_cast<std::uint64_t>(value.real()));
    case Kind::text: return put_text(out, value.text());
    case Kind::choice: return put_text(out, value.chosen().name);
    case Kind::reference: return put_text(out, catalogue.id_of(value));
    case Kind::record:
        for (const Field& field : value.type.fields) {
            put_value(out, value.member(field), catalogue);
        }
        return;
    case Kind::list:
    case Kind::optional:
        put_count(out, value.number());
        for (std::int64_t index = 0, length = value.number(); index < length; ++index) {
            put_value(out, value.element(index), catalogue);
        }
        return;
    case Kind::variant: put_text(out, value.chosen().name); return put_value(out, value.alternative(), catalogue);
    case Kind::map:
        const std::vector<std::string> keys = value.type.keys(value.address);
        put_count(out, keys.size());
        for (const std::string& key : keys) {
            put_text(out, key);
            put_value(out, value.entry(key), catalogue);
        }
        return;
    }
}

Node tagged(std::string_view tag, Node inner) {
    Node layout = Node::object();
    layout.add(tag, std::move(inner));
    return layout;
}

class Unpacker {
public:
    Unpacker(std::string_view bytes, const std::string& source) : bytes_(bytes), source_(source) {}

    Node whole(const Node& layout) {
        Node root = value(layout);
        if (!bytes_.empty()) {
            fail("more bytes than its layout describes");
        }
        root.file = std::make_shared<const std::string>(source_);
        return root;
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", source_, cause)); }

    std::string_view take(std::size_t length) {
        if (length > bytes_.size()) {
            fail("fewer bytes than its layout describes");
        }
        const std::string_view taken = bytes_.substr(0, length);
        bytes_.remove_prefix(length);
        return taken;
    }

    std::uint64_t count() {
        std::uint64_t total = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1).front());
            total |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                return total;
            }
        }
        fail("a number with too many bytes");
    }

    std::size_t count_up_to(std::size_t most, std::string_view what) {
        const std::uint64_t found = count();
        if (found > most) {
            fail(fmt::format("{} of {} is over the limit of {}", what, found, most));
        }
        return static_cast<std::size_t>(found);
    }

    std::uint64_t bits() {
        std::uint64_t total = 0;
        for (int shift = 0; const char byte : take(8)) {
            total |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return total;
    }

    std::string_view text(std::size_t most = limits::text_bytes) { return take(count_up_to(most, "a text")); }

    Node value(const Node& layout) {
        if (++values_ > limits::values) {
            fail(fmt::format("more than the limit of {} values", limits::values));
        }
        if (layout.kind == Node::Kind::object && layout.children.size() == 1) {
            return container(layout.children.front());
        }
        return scalar(layout.text);
    }

    Node scalar(std::string_view kind) {
        if (kind == "real") {
            return Node::of_real(std::bit_cast<double>(bits()));
        }
        if (kind == "integer") {
            const std::uint64_t zigzag = count();
            return Node::of_integer(static_cast<std::int64_t>((zigzag >> 1) ^ (0 - (zigzag & 1))));
        }
        if (kind == "boolean") {
            return Node::of_boolean(count() != 0);
        }
        if (kind == "name") {
            const std::string_view name = text();
            return name.empty() ? Node() : Node::of_text(name);
        }
        if (kind == "text" || kind == "bits") {
            return kind == "text" ? Node::of_text(text()) : Node::of_text(core::to_hex(bits()));
        }
        fail("its layout has the unknown kind " + quote(kind));
    }

    Node container(const Node& inner) {
        const std::string_view kind = inner.key;
        Node node = kind == "list" ? Node::list() : Node::object();
        if (kind == "record") {
            node.children.reserve(inner.children.size());
            for (const Node& member : inner.children) {
                node.add(member.key, value(member));
            }
        } else if (kind == "list") {
            for (std::size_t left = count_up_to(limits::list_length, "a list"); left > 0; --left) {
                node.add(value(inner));
            }
        } else if (kind == "optional") {
            return count() != 0 ? value(inner) : Node();
        } else if (kind == "variant") {
            const std::string_view name = text(limits::key_bytes);
            const Node* alternative = inner.find(name);
            if (alternative == nullptr) {
                fail("its layout has no variant " + quote(name));
            }
            node.add(name, value(*alternative));
        } else if (kind == "map") {
            for (std::size_t left = count_up_to(limits::object_members, "a map"); left > 0; --left) {
                const std::string_view key = text(limits::key_bytes);
                node.add(key, value(inner));
            }
        } else {
            fail("its layout has the unknown kind " + quote(kind));
        }
        return node;
    }

    std::string_view bytes_;
    const std::string& source_;
    std::size_t values_ = 0;
};

struct Pair {
    const Node* recorded = nullptr;
    const Node* played = nullptr;
};

bool same_scalar(const Node& first, const Node& second) {
    if (first.is_number() && second.is_number()) {
        return first.real == second.real && (first.kind != second.kind || first.integer == second.integer);
    }
    return first.kind == second.kind && first.integer == second.integer && first.text == second.text;
}

Pair disagreement(const Node& recorded, const Node& played) {
    const bool list = recorded.kind == Node::Kind::list;
    if (!same_scalar(recorded, played) || (list && recorded.children.size() != played.children.size())) {
        return {&recorded, &played};
    }
    bool shared = false;
    for (const Node& child : recorded.children) {
        const auto place = static_cast<std::size_t>(child.index);
        const bool in_place = place < played.children.size() && played.children[place].key == child.key;
        if (const Node* other = in_place ? &played.children[place] : played.find(child.key)) {
            shared = true;
            if (const Pair pair = disagreement(child, *other); pair.recorded != nullptr) {
                return pair;
            }
        }
    }
    // Objects with nothing in common are different alternatives of a variant.
    return shared || recorded.children.empty() || played.children.empty() ? Pair{} : Pair{&recorded, &played};
}

} // namespace

Node layout_of(const Type& type) {
    switch (type.kind) {
    case Kind::boolean: return Node::of_text("boolean");
    case Kind::integer: return Node::of_text("integer");
    case Kind::bits: return Node::of_text("bits");
    case Kind::real: return Node::of_text("real");
    case Kind::text: return Node::of_text("text");
    case Kind::choice:
    case Kind::reference: return Node::of_text("name");
    case Kind::list: return tagged("list", layout_of(type.element()));
    case Kind::optional: return tagged("optional", layout_of(type.element()));
    case Kind::map: return tagged("map", layout_of(type.element()));
    case Kind::record:
    case Kind::variant: break;
    }
    Node members = Node::object();
    for (const Field& field : type.fields) {
        members.add(field.name, layout_of(*field.type));
    }
    return tagged(type.kind == Kind::record ? "record" : "variant", std::move(members));
}

std::string pack(Value value, const Catalogue& catalogue) {
    std::string bytes;
    put_value(bytes, value, catalogue);
    return bytes;
}

Node unpack(std::string_view bytes, const Node& layout, const std::string& source) {
    return Unpacker(bytes, source).whole(layout);
}

std::optional<Difference> first_difference(const Node& recorded, const Node& played) {
    const Pair pair = disagreement(recorded, played);
    if (pair.recorded == nullptr) {
        return std::nullopt;
    }
    return Difference{path_to(recorded, *pair.recorded), describe(*pair.recorded), describe(*pair.played)};
}

} // namespace meatslicer::storage
