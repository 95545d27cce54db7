#pragma once

#include "engine/model/elements/event.h"

#include <optional>

/// Looks at Lua without running it.
namespace orb {

struct SyntaxError {
    int line = 1;
    std::string message;
};

std::optional<SyntaxError> findSyntaxError(std::string_view source);

/// An Event's text as a chunk that takes the handler's arguments. Its lines keep their numbers.
std::string chunkOf(const Event& event);

} // namespace orb
