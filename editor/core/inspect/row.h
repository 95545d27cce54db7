#pragma once

#include "editor/core/document/transaction.h"

#include <bitset>

namespace orb {

/// Makes a new value of an old one, so that one part can change on many Elements that differ in the rest.
using Revision = std::function<Value(const Value&)>;

/// One line of the Inspector, for everything that is selected.
struct Row {
    std::string key; ///< Stays the same while the line is the same kind of line.
    PropertyInfo info;
    std::string label;
    std::vector<std::string_view> axes; ///< One for each number that is shown.

    Value value;          ///< The first Element's.
    Value fallback;       ///< What an unset value stands for, or an infinite one gives way to.
    std::bitset<4> mixed; ///< Which numbers differ between the Elements; all, for any other value.
    bool isDefault = true;
    std::string overriddenBy; ///< What sets the value, if the row cannot.

    bool isReadOnly = false;
    std::vector<std::string> suggestions; ///< If there are any, the text is chosen from these.
    std::function<void(Transaction&, const Revision&)> revise;

    // Where an Instance overrides its prefab. One whose target is gone cannot be applied.
    Transaction::Operation revert;
    Transaction::Operation apply;

    std::optional<HandlerId> handler; ///< For an Event.

    // For a custom property; an Event can be removed too.
    std::function<void(Transaction&, const std::string&)> rename;
    Transaction::Operation remove;

    /// Takes in the value of one more Element.
    void merge(const Value& other);

    bool canReset() const {
        return !isDefault && info.saving == Saving::UnlessDefault && overriddenBy.empty();
    }

    void set(Transaction& edit, const Value& given) const {
        revise(edit, [&](const Value& /*old*/) { return given; });
    }
};

/// A row that shows `value`, with no `revise` yet.
Row makeRow(std::string_view scope, const PropertyInfo& info, Value value);

/// Changes one number of a Number, Vector, Box or Region.
Revision revisingNumber(const Row& row, std::size_t index, std::function<double(double)> change);

/// Refuses what the property cannot hold, and otherwise returns the value.
Value checked(const PropertyInfo& info, Value value);

struct Section {
    struct Action {
        std::string label;
        Transaction::Operation run;
        std::optional<HandlerId> handler; ///< One that it adds.
        std::string_view command;         ///< The ID of the window's command that does it, in place of `run`.
    };

    std::string title;
    bool startsFolded = false;
    std::vector<Row> rows;
    std::string actionTitle; ///< Of the button, which opens a menu unless it is the label of the only action.
    std::vector<Action> actions;
};

} // namespace orb
