#include "engine/script/message.h"

#include "engine/model/values/text.h"

#include <fmt/core.h>

namespace orb {

std::string nameInMessages(const Element& element) {
    return fmt::format("{} {}{}", nameOf(element.kind()), toInt(element.id),
                       element.name.empty() ? "" : " " + inQuotes(element.name));
}

std::string describe(const Message& message) {
    if (!message.isError) {
        return message.text;
    }
    const std::string place =
        message.line > 0 ? fmt::format("{}:{}", message.file, message.line) : message.file;
    const std::string owner = message.element == Id::None ? "" : fmt::format(" (in {})", message.elementName);
    return fmt::format("{}{}error: {}{}", place, place.empty() ? "" : ": ", message.text, owner);
}

} // namespace orb
