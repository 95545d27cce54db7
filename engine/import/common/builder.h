#pragma once

#include "engine/import/common/imported.h"

#include <stdexcept>

namespace orb::importing {

/// The exception that aborts an import.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Refusal(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Returns `text` with a question mark in place of each byte that XML cannot hold.
std::string writable(std::string text);
/// Rounds to 0.0001, which is finer than the floats that the imported formats hold.
double neat(double number);
Vec2 neat(Vec2 point);

/// Adds a custom property, or replaces the property of that name. Its type follows from `value`.
void setProperty(std::vector<CustomProperty>& properties, const std::string& name, Value value);

/// Puts a valid world together, and keeps the list of what was left out.
class Builder {
public:
    explicit Builder(Assets destination) : destination_(std::move(destination)) {}

    /// Adds a Layer with its WorldSpace and a StaticBody. Returns the WorldSpace's ID.
    Id addLayer(Layer layer, Element space);
    /// Adds an Element and returns its ID, or `Id::None` for a faulty Shape or Joint, which is left out.
    /// `what` names the source object in messages.
    Id add(Element element, Id parent, const std::string& what);
    /// Converts `path`, which is relative to `folder`, to a path for the new world.
    std::string pathTo(const fs::path& folder, std::string path);

    /// Records an omission. `kind` says what is left out, and `name` which source object had it.
    void leaveOut(const std::string& kind, const std::string& name);

    Imported finish();

    World world;

private:
    Id newId(Kind kind);

    Assets destination_;
    std::map<int, int> issued_; ///< Keyed by the first ID of each range.
    std::map<fs::path, std::string> paths_;
    std::map<std::string, std::set<std::string>> leftOut_;
};

} // namespace orb::importing
