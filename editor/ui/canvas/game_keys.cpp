#include "editor/ui/canvas/game_keys.h"

#include "engine/platform/desktop.h"

namespace orb {

namespace {

/// Returns the name of a control key, or blank for a key that types something.
std::string controlKeyOf(int key) {
    static const std::map<int, std::string> names{
        {Qt::Key_Left, "Left"},   {Qt::Key_Right, "Right"},   {Qt::Key_Up, "Up"},
        {Qt::Key_Down, "Down"},   {Qt::Key_Space, "Space"},   {Qt::Key_Return, "Enter"},
        {Qt::Key_Enter, "Enter"}, {Qt::Key_Escape, "Escape"}, {Qt::Key_Tab, "Tab"},
        {Qt::Key_Backtab, "Tab"}, {Qt::Key_Shift, "Shift"},   {Qt::Key_Control, "Ctrl"}};
    return names.contains(key) ? names.at(key) : "";
}

/// A keyboard numbers its keys row by row. A space is a key that scripts have no name for.
std::optional<char> letterAt(quint32 number) {
    constexpr std::array<std::pair<quint32, std::string_view>, 5> rows{{{2, "1234567890  "},
                                                                        {16, "QWERTYUIOP  "},
                                                                        {30, "ASDFGHJKL   "},
                                                                        {43, " ZXCVBNM   "},
                                                                        {71, "789 456 1230"}}};
    for (const auto& [first, letters] : rows) {
        if (number >= first && number - first < letters.size()) {
            return letters[number - first];
        }
    }
    return std::nullopt;
}

std::string nameOfPress(const QKeyEvent& event) {
    const int key = event.key();
    if (std::string control = controlKeyOf(key); !control.empty()) {
        return control;
    }
    // A key with no known position, as on an on-screen keyboard, is named by what it types.
    const bool isLetter = (key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9);
    const char letter =
        letterAt(keyNumberOf(event.nativeScanCode())).value_or(isLetter ? static_cast<char>(key) : ' ');
    return letter == ' ' ? "" : std::string(1, letter);
}

} // namespace

std::string GameKeys::nameOf(const QKeyEvent& event) {
    const quint32 place = event.nativeScanCode();
    if (place != 0 && event.type() == QEvent::KeyPress) {
        return event.isAutoRepeat() && held_.contains(place) ? held_.at(place)
                                                             : held_[place] = nameOfPress(event);
    }
    const auto pressed = held_.extract(place);
    return pressed ? pressed.mapped() : nameOfPress(event);
}

std::string gameKeyOf(Qt::MouseButton button) {
    return button == Qt::LeftButton ? "MouseLeft" : button == Qt::RightButton ? "MouseRight" : "";
}

} // namespace orb
