#include "engine/model/world/input.h"

#include "engine/model/elements/table_row.h"

#include <fmt/ranges.h>

namespace orb {

bool isKeyName(std::string_view name) {
    const bool isLetter =
        name.size() == 1 && ((name[0] >= 'A' && name[0] <= 'Z') || (name[0] >= '0' && name[0] <= '9'));
    return isLetter || std::ranges::find(namedKeys, name) != namedKeys.end() ||
           std::ranges::find(padKeys, name) != padKeys.end();
}

Result<> checkKeyName(std::string_view name) {
    return isKeyName(name) ? Result<>()
                           : failure("{} is not a key: they are A to Z, 0 to 9, {}, {}", inQuotes(name),
                                     fmt::join(namedKeys, ", "), fmt::join(padKeys, ", "));
}

std::vector<std::string> InputAction::keyList() const {
    constexpr std::string_view separators = " \t\r\n,";
    std::vector<std::string> list;
    for (std::size_t at = keys.find_first_not_of(separators); at != std::string::npos;) {
        const std::size_t end = keys.find_first_of(separators, at);
        std::string& key = list.emplace_back(keys.substr(at, end - at));
        key[0] = key[0] >= 'a' && key[0] <= 'z' ? static_cast<char>(key[0] - 'a' + 'A') : key[0];
        at = keys.find_first_not_of(separators, end);
    }
    return list;
}

const Table<InputAction>& tableOf(const InputAction& /*action*/) {
    static const Table<InputAction> table{
        row<&InputAction::name, InputAction>({.name = "Name",
                                              .help = "Behaviours, Wires and scripts ask for it by this.",
                                              .saving = Saving::Always,
                                              .spelling = ValueKind::Key,
                                              .role = Role::Name}),
        row<&InputAction::keys, InputAction>(
            {.name = "Keys",
             .help = "The keys and gamepad buttons that do it, with spaces between them.",
             .saving = Saving::Always,
             .spelling = ValueKind::Key}),
        row<&InputAction::hasTouchButton, InputAction>(
            {.name = "Touch", .help = "On a touch screen, a web game that uses it shows a button for it."}),
    };
    return table;
}

InputActions withUsualActions(const InputActions& own) {
    InputActions all{{"left", "Left A PadLeft"}, {"right", "Right D PadRight"}, {"up", "Up W PadUp"},
                     {"down", "Down S PadDown"}, {"jump", "Space PadA"},        {"use", "E Enter PadX"},
                     {"restart", "R PadStart"}};
    for (const InputAction& action : own) {
        const auto usual = std::ranges::find(all, action.name, &InputAction::name);
        (usual == all.end() ? all.emplace_back() : *usual) = action;
    }
    return all;
}

const InputAction* findAction(const InputActions& actions, std::string_view name) {
    const auto found = std::ranges::find(actions, name, &InputAction::name);
    return found == actions.end() ? nullptr : &*found;
}

} // namespace orb
