#pragma once

#include "engine/import/common/imported.h"

#include <stdexcept>

namespace orb::importing {

/// Ends an import.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Refusal(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// With a question mark for each byte that XML cannot hold.
std::string writable(std::string text);
/// To 0.0001, which is finer than the floats that the formats hold.
double neat(double number);
Vec2 neat(Vec2 point);

/// The type follows from the value. It replaces one of the same name.
void setProperty(std::vector<CustomProperty>& properties, const std::string& name, Value value);

/// Puts a valid world together, and keeps the list of what was left out.
class Builder {
public:
    explicit Builder(Assets destination) : destination_(std::move(destination)) {}

    /// Returns its WorldSpace, which has its StaticBody.
    Id addLayer(Layer layer, Element space);
    /// `what` names it in the source. A faulty Shape or Joint is left out, and gives `Id::None`.
    Id add(Element element, Id parent, const std::string& what);
    /// For a file that the source names from `folder`.
    std::string pathTo(const fs::path& folder, std::string path);

    /// `kind` is what goes missing, and `name` one of the things that it goes missing from.
    void leaveOut(const std::string& kind, const std::string& name);

    Imported finish();

    World world;

private:
    Id newId(Kind kind);

    Assets destination_;
    std::map<int, int> issued_; ///< By the first ID of a range.
    std::map<fs::path, std::string> paths_;
    std::map<std::string, std::set<std::string>> leftOut_;
};

} // namespace orb::importing
