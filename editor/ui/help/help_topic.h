#pragma once

#include <QWidget>

#include <functional>
#include <optional>

namespace orb {

/// A place in the manual.
struct HelpTopic {
    QString link;      ///< A page and perhaps a heading, as in "physics.md#ropes".
    QStringList words; ///< Marked where they stand. The first match below the heading is brought into view.
};

using HelpSource = std::function<HelpTopic()>;

/// Says what F1 opens on `widget`, and on what lies inside it.
inline void setHelpSource(QWidget& widget, const HelpSource& source) {
    widget.setProperty("helpSource", QVariant::fromValue(source));
}

inline void setHelpTopic(QWidget& widget, const HelpTopic& topic) {
    setHelpSource(widget, [topic] { return topic; });
}

/// `widget` may be null.
inline std::optional<HelpTopic> helpTopicOf(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto source = widget->property("helpSource").value<HelpSource>()) {
            return source();
        }
    }
    return std::nullopt;
}

} // namespace orb
