#pragma once

#include "editor/core/document/transaction.h"

#include <bitset>

namespace orb {

/// Maps an old value to a new one, so that one component can change on Elements that differ in the rest.
using Revision = std::function<Value(const Value&)>;

/// One line of the Inspector, for everything that is selected.
struct Row {
    std::string key; ///< Identifies the row from one refresh to the next.
    PropertyInfo info;
    std::string label;
    std::vector<std::string_view> axes; ///< A label for each number that is shown.

    Value value;          ///< The value of the first Element.
    Value fallback;       ///< Used in place of an unset value, or when infinity is switched off.
    std::bitset<4> mixed; ///< Which numbers differ between Elements. Other values set all bits.
    bool isDefault = true;
    std::string overriddenBy; ///< Names what sets the value, if the row cannot.

    bool isReadOnly = false;
    std::vector<std::string> suggestions; ///< If not empty, the choices for a text value.
    std::vector<std::string> examples;    ///< Likely values of a text that can also be typed.
    bool namesInput = false;              ///< The text is one of the project's actions, or a key.
    Id subject = Id::None;                ///< For a row of an attachment, the Element that has it.
    std::function<void(Transaction&, const Revision&)> revise;

    // Set where an Instance overrides its prefab. `apply` is null if the override's target is gone.
    Transaction::Operation revert;
    Transaction::Operation apply;

    std::optional<HandlerId> handler; ///< Set if the row is an Event.

    // `rename` is set for a custom property, and `remove` for a custom property or an Event.
    std::function<void(Transaction&, const std::string&)> rename;
    Transaction::Operation remove;

    /// Updates `mixed` and `isDefault` for the value of one more Element.
    void merge(const Value& other);

    bool canReset() const {
        return !isDefault && !isReadOnly && info.saving == Saving::UnlessDefault && overriddenBy.empty();
    }

    void set(Transaction& edit, const Value& given) const {
        revise(edit, [&](const Value& /*old*/) { return given; });
    }
};

/// How the window shows a name from a file: "GravityScale" becomes "Gravity Scale", and "Center" "Centre".
std::string labelOf(std::string_view name);

/// A row that shows `value`, with no `revise` yet.
Row makeRow(std::string_view scope, const PropertyInfo& info, Value value);

/// Changes one number of a Number, Vector, Box or Region.
Revision revisingNumber(const Row& row, std::size_t index, std::function<double(double)> change);

/// Returns `value`, or refuses the edit if the property cannot hold it.
Value checked(const PropertyInfo& info, Value value);

struct Section {
    struct Action {
        std::string label;
        Transaction::Operation run;
        std::optional<HandlerId> handler; ///< The Event that the action adds, if any.
        std::string_view command;         ///< The ID of a window command to run in place of `run`.
        std::string help;
        std::string_view submenu; ///< Blank for the menu itself.
        bool startsGroup = false;
        bool addsHandles = false; ///< What the action adds may have handles, which need the Select tool.
    };

    std::string title;
    bool startsFolded = false;
    std::vector<Row> rows;
    /// The button's text. The button opens a menu of the actions, unless this is the only action's label.
    std::string actionTitle;
    std::vector<Action> actions;
    std::string help;
    Transaction::Operation remove; ///< Set for an attachment.
    bool leads = false;            ///< It is what sets this Element apart, and so comes first.
    bool hasHeading = true;        ///< Without one, the section is never folded.
};

} // namespace orb
