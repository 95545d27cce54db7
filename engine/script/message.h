#pragma once

#include "engine/model/elements/element.h"

#include <optional>
#include <string>

namespace orb {

/// What a script printed, or an error in one.
struct Message {
    std::string text;
    bool isError = false;

    // The fields below locate an error.
    std::string file;
    int line = 0;          ///< The line in `file`.
    Id element = Id::None; ///< The Element whose handler was running.
    std::string elementName;
    std::optional<EventKind> event; ///< Set if the line is in the text of an Event.
    Id eventOwner = Id::None;
    int lineInEvent = 0;
};

/// The `elementName` of a Message about this Element.
std::string nameInMessages(const Element& element);

/// Formats a message. An error reads `file:line: error: message (in the Body "Ball", 1000001)`.
std::string describe(const Message& message);

} // namespace orb
