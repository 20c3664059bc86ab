#include "meatslicer/core/hash.hpp"
#include "storage/reflect/convert.hpp"

namespace meatslicer::storage {

Node to_node(Value value, const Catalogue& catalogue) {
    using Kind = Type::Kind;
    Node node = value.type.kind == Kind::list ? Node::list() : Node::object();
    switch (value.type.kind) {
    case Kind::boolean: return Node::of_boolean(value.number() != 0);
    case Kind::integer: return Node::of_integer(value.number());
    case Kind::bits: return Node::of_text(core::to_hex(static_cast<std::uint64_t>(value.number())));
    case Kind::real: return Node::of_real(value.real());
    case Kind::text: return Node::of_text(value.text());
    case Kind::choice: return Node::of_text(value.chosen().name);
    case Kind::reference: return value.number() < 0 ? Node() : Node::of_text(catalogue.id_of(value));
    case Kind::optional: return value.number() == 0 ? Node() : to_node(value.element(0), catalogue);
    case Kind::record:
        node.children.reserve(value.type.fields.size());
        for (const Field& field : value.type.fields) {
            node.add(field.name, to_node(value.member(field), catalogue));
        }
        break;
    case Kind::list:
        for (std::int64_t index = 0; index < value.number(); ++index) {
            node.add(to_node(value.element(index), catalogue));
        }
        break;
    case Kind::variant: node.add(value.chosen().name, to_node(value.alternative(), catalogue)); break;
    case Kind::map:
        for (const std::string& key : value.type.keys(value.address)) {
            node.add(key, to_node(value.entry(key), catalogue));
        }
        break;
    }
    return node;
}

} // namespace meatslicer::storage
