#pragma once

#include "engine/base/result.h"
#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

#include <array>

namespace orb {

inline constexpr std::array<std::string_view, 12> namedKeys{"Left",  "Right", "Up",        "Down",
                                                            "Space", "Enter", "Escape",    "Tab",
                                                            "Shift", "Ctrl",  "MouseLeft", "MouseRight"};
/// A gamepad's buttons count as keys. Its left stick and its cross both give the first four.
inline constexpr std::array<std::string_view, 11> padKeys{
    "PadLeft", "PadRight", "PadUp", "PadDown", "PadA", "PadB", "PadX", "PadY", "PadL", "PadR", "PadStart"};

/// Whether `name` is one of A to Z, 0 to 9, `namedKeys` or `padKeys`.
bool isKeyName(std::string_view name);
/// Fails with a sentence that lists the keys.
Result<> checkKeyName(std::string_view name);

/// Something that a player can do, and the keys that do it.
struct InputAction {
    static constexpr std::string_view tag = "Action";

    std::string name;
    std::string keys;
    bool hasTouchButton = true;
    Markup markup;

    bool operator==(const InputAction&) const = default;

    std::vector<std::string> keyList() const;
};

using InputActions = std::vector<InputAction>;

const Table<InputAction>& tableOf(const InputAction& action);

/// The usual actions, each replaced by the project's `own` of that name, and then the rest of `own`.
InputActions withUsualActions(const InputActions& own);

/// Returns null if none has that name.
const InputAction* findAction(const InputActions& actions, std::string_view name);

} // namespace orb
