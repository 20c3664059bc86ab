#include "storage/reflect/convert.hpp"
#include "storage/tables/art_names.hpp"
#include "storage/tables/tables.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace meatslicer::storage {
namespace {

using Kind = Type::Kind;

Node* stored_row(Node& table, Value row) {
    const std::string& id = row.member(*find_field(row.type, "id")).text();
    const auto found = std::find_if(table.children.begin(), table.children.end(), [&](const Node& stored) {
        const Node* stored_id = stored.find("id");
        return stored_id != nullptr && stored_id->text == id;
    });
    return found == table.children.end() ? nullptr : &*found;
}

/// Walks the stored tables beside today's. A node of the wrong kind is left for the reader to refuse.
class Completer {
public:
    explicit Completer(Value today) : today_(today), catalogue_(today) {}

    void complete(Node& tables) {
        lend_art(tables, tables_with_art());
        fill(tables, today_);
        // No other new row is added, since it would join the drops and so change the run.
        while (!named_.empty()) {
            const Value reference = named_.back();
            named_.pop_back();
            add_row(tables, reference);
        }
    }

private:
    Node tables_with_art() const {
        Node tables = Node::object();
        for (const Field& field : today_.type.fields) {
            if (names_art(field.name, "voice")) {
                tables.add(field.name, to_node(today_.member(field), catalogue_));
            }
        }
        return tables;
    }

    void fill(Node& stored, Value today) {
        const Kind kind = today.type.kind;
        if (kind == Kind::record && stored.kind == Node::Kind::object) {
            fill_record(stored, today);
        } else if (kind == Kind::list && stored.kind == Node::Kind::list) {
            fill_list(stored, today);
        } else if (kind == Kind::optional && today.number() != 0) {
            fill(stored, today.element(0));
        } else if (Node* held = kind == Kind::variant ? stored.find(today.chosen().name) : nullptr) {
            fill(*held, today.alternative());
        }
    }

    void fill_record(Node& stored, Value today) {
        for (const Field& field : today.type.fields) {
            if (Node* member = stored.find(field.name)) {
                fill(*member, today.member(field));
            } else {
                stored.add(field.name, borrow(today.member(field)));
            }
        }
    }

    /// Rows pair up by id, and other entries by place while the lists are as long as each other.
    void fill_list(Node& stored, Value today) {
        const bool by_id = is_table(today.type);
        if (!by_id && std::ssize(stored.children) != today.number()) {
            return;
        }
        for (std::int64_t index = 0; index < today.number(); ++index) {
            if (Node* entry = by_id ? stored_row(stored, today.element(index)) : &stored.children[index]) {
                fill(*entry, today.element(index));
            }
        }
    }

    Node borrow(Value value) {
        note_references(value);
        return to_node(value, catalogue_);
    }

    void note_references(Value value) {
        const Kind kind = value.type.kind;
        if (kind == Kind::reference && value.number() >= 0) {
            named_.push_back(value);
        } else if (kind == Kind::variant) {
            note_references(value.alternative());
        } else if (kind == Kind::record) {
            for (const Field& field : value.type.fields) {
                note_references(value.member(field));
            }
        } else if (kind == Kind::list || kind == Kind::optional) {
            for (std::int64_t index = 0; index < value.number(); ++index) {
                note_references(value.element(index));
            }
        }
    }

    void add_row(Node& tables, Value reference) {
        for (const Field& field : today_.type.fields) {
            if (is_table(*field.type) && &field.type->element() == &reference.type.element()) {
                Node& table = *tables.find(field.name);
                const Value row = today_.member(field).element(reference.number());
                if (table.kind == Node::Kind::list && stored_row(table, row) == nullptr) {
                    table.add(borrow(row));
                }
            }
        }
    }

    Value today_;
    Catalogue catalogue_;
    /// The references in what has been borrowed, whose rows the stored tables may lack.
    std::vector<Value> named_;
};

} // namespace

void complete_tables(Node& stored, const sim::Content& today) {
    Completer(value_of(today)).complete(stored);
}

} // namespace meatslicer::storage
