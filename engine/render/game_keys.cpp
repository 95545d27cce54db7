#include "engine/render/game_keys.h"

#include <map>

namespace orb {

std::string gameKeyOf(int key) {
    static const std::map<int, std::string> names{
        {Qt::Key_Left, "Left"},   {Qt::Key_Right, "Right"},   {Qt::Key_Up, "Up"},
        {Qt::Key_Down, "Down"},   {Qt::Key_Space, "Space"},   {Qt::Key_Return, "Enter"},
        {Qt::Key_Enter, "Enter"}, {Qt::Key_Escape, "Escape"}, {Qt::Key_Tab, "Tab"},
        {Qt::Key_Backtab, "Tab"}, {Qt::Key_Shift, "Shift"},   {Qt::Key_Control, "Ctrl"}};
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9)) {
        return {static_cast<char>(key)};
    }
    return names.contains(key) ? names.at(key) : "";
}

std::string gameKeyOf(Qt::MouseButton button) {
    return button == Qt::LeftButton ? "MouseLeft" : button == Qt::RightButton ? "MouseRight" : "";
}

} // namespace orb
