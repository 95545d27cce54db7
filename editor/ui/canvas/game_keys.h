#pragma once

#include <QKeyEvent>

#include <map>
#include <string>

namespace orb {

/// Turns Qt's key events into the names that scripts use. A letter or a digit is named by its place on a US
/// keyboard, so that WASD is one cluster in every layout.
class GameKeys {
public:
    /// Returns blank if scripts have no name for the key. A release gets the same name as its press.
    std::string nameOf(const QKeyEvent& event);

private:
    std::map<quint32, std::string> held_; ///< The names of held keys, by scan code.
};

std::string gameKeyOf(Qt::MouseButton button);

} // namespace orb
