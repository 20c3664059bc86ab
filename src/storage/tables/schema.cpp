#include "meatslicer/storage/schema.hpp"

#include "meatslicer/sim/scenario.hpp"
#include "meatslicer/storage/settings.hpp"
#include "storage/json/json.hpp"
#include "storage/reflect/convert.hpp"
#include "storage/tables/tables.hpp"

#include <fmt/format.h>

namespace meatslicer::storage {
namespace {

using Kind = Type::Kind;

Node object_of(std::initializer_list<std::pair<std::string_view, Node>> members) {
    Node node = Node::object();
    for (const auto& [key, member] : members) {
        node.add(key, member);
    }
    return node;
}

Node list_of(std::initializer_list<Node> entries) {
    Node node = Node::list();
    for (const Node& entry : entries) {
        node.add(entry);
    }
    return node;
}

Node of_type(std::string_view type) {
    return object_of({{"type", Node::of_text(type)}});
}

Node either(const Node& first, const Node& second) {
    return object_of({{"anyOf", list_of({first, second})}});
}

Node with_entries(std::string_view type, std::string_view keyword, Node entries) {
    Node schema = of_type(type);
    schema.add(keyword, std::move(entries));
    return schema;
}

Node with_length(Node schema, std::string_view of_what, std::size_t length) {
    schema.add(fmt::format("min{}", of_what), Node::of_integer(static_cast<std::int64_t>(length)));
    schema.add(fmt::format("max{}", of_what), Node::of_integer(static_cast<std::int64_t>(length)));
    return schema;
}

/// Names each record and choice once, under "definitions", and refers to it from then on.
class SchemaWriter {
public:
    Node file(const Field& root, bool open_ended) {
        table_ = root.name;
        row_ = is_table(*root.type) ? &root.type->element() : nullptr;
        const bool record = root.type->kind == Kind::record;
        Node body = record ? members(*root.type, root.range) : schema(*root.type, root.range);
        if (record) {
            body.find("properties")->add("$schema", of_type("string"));
            body.set("additionalProperties", Node::of_boolean(open_ended));
        }
        Node page = object_of({{"$schema", Node::of_text("http://json-schema.org/draft-07/schema#")},
                               {"title", Node::of_text("MeatSlicer " + root.name)}});
        for (const Node& keyword : body.children) {
            page.add(keyword);
        }
        page.add("definitions", definitions_);
        return page;
    }

private:
    Node schema(const Type& type, const std::optional<Range>& range) {
        switch (type.kind) {
        case Kind::boolean: return of_type("boolean");
        case Kind::integer:
        case Kind::real: return number(type, range);
        case Kind::bits:
        case Kind::text: return of_type("string");
        case Kind::reference:
            return object_of({{"type", list_of({Node::of_text("string"), Node::of_text("null")})},
                              {"description", Node::of_text("The id of one " + row_kind(type.element()))}});
        case Kind::optional: return either(schema(type.element(), range), of_type("null"));
        case Kind::map: return with_entries("object", "additionalProperties", schema(type.element(), range));
        case Kind::list: return list(type, range);
        case Kind::choice:
        case Kind::record: return refer_to(type, range);
        case Kind::variant: break;
        }
        return with_length(members(type, range), "Properties", 1);
    }

    static Node number(const Type& type, const std::optional<Range>& range) {
        Node node = of_type(type.kind == Kind::real ? "number" : "integer");
        if (range) {
            node.add("minimum", Node::of_real(range_of(type, range).low));
            node.add("maximum", Node::of_real(range_of(type, range).high));
        }
        return node;
    }

    Node list(const Type& type, const std::optional<Range>& range) {
        if (is_tally(type)) {
            const Field& count = type.element().fields[1];
            return with_entries("object", "additionalProperties", number(*count.type, count.range));
        }
        const Node node = with_entries("array", "items", schema(type.element(), range));
        return type.fixed_length ? with_length(node, "Items", *type.fixed_length) : node;
    }

    Node members(const Type& type, const std::optional<Range>& range) {
        Node properties = Node::object();
        for (const Field& field : type.fields) {
            const Kind kind = field.type->kind;
            const bool seed = field.name == "seed";
            Node& property = properties.add(field.name, seed ? either(of_type("string"), of_type("number"))
                                                             : schema(*field.type, field.range ? field.range : range));
            if (is_borrowed(table_, field.name) && find_field(type, "id") != nullptr) {
                property.add("description",
                             Node::of_text("A new row that leaves it out may borrow it: see modding.md"));
            } else if (type.defaults && (kind == Kind::boolean || kind == Kind::integer || kind == Kind::real)) {
                property.add("default", to_node(Value{type, type.defaults.get()}.member(field)));
            }
        }
        if (&type == row_) {
            properties.add("extends", of_type("string"))
                .add("description", Node::of_text("The id of the row that a new row starts as a copy of"));
        }
        Node node = with_entries("object", "properties", std::move(properties));
        node.add("additionalProperties", Node::of_boolean(false));
        if (find_field(type, "id") != nullptr) {
            node.add("required", list_of({Node::of_text("id")}));
        }
        return node;
    }

    Node definition(const Type& type, const std::optional<Range>& range) {
        if (type.kind == Kind::choice) {
            Node names = Node::list();
            for (const Field& field : type.fields) {
                names.add(Node::of_text(field.name));
            }
            return object_of({{"enum", names}});
        }
        if (is_tuple(type)) {
            // Points share one definition, so it states no range.
            const Node numbers =
                with_length(with_entries("array", "items", of_type("number")), "Items", type.fields.size());
            return either(numbers, members(type, std::nullopt));
        }
        return members(type, range);
    }

    Node refer_to(const Type& type, const std::optional<Range>& range) {
        if (definitions_.find(type.name) == nullptr) {
            Node defined = definition(type, range);
            definitions_.add(type.name, std::move(defined));
        }
        return object_of({{"$ref", Node::of_text("#/definitions/" + type.name)}});
    }

    std::string table_;
    /// Null unless the file is a list of rows.
    const Type* row_ = nullptr;
    Node definitions_ = Node::object();
};

std::vector<Field> described_files() {
    std::vector<Field> files = type_of<sim::Content>().fields;
    files.push_back({"scenario", &type_of<sim::Scenario>()});
    files.push_back({"settings", &type_of<Settings>()});
    return files;
}

} // namespace

std::vector<std::string> schema_names() {
    std::vector<std::string> names;
    for (const Field& file : described_files()) {
        names.push_back(file.name);
    }
    return names;
}

std::string json_schema(std::string_view name) {
    const Type files{.fields = described_files()};
    const Field& file = files.fields[choose("schema", name, choices_of(files))];
    return json_page(SchemaWriter().file(file, file.type == &type_of<Settings>()));
}

} // namespace meatslicer::storage
