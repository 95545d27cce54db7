#pragma once

#include <QLabel>
#include <QStringList>

#include <filesystem>
#include <string_view>

/// Text helpers. Some keep Qt from reading tags and ampersands in the user's text as markup.
namespace orb {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline std::filesystem::path toPath(const QString& path) {
    return path.toStdString();
}

template <class Names>
QStringList listOf(const Names& names) {
    QStringList list;
    for (const std::string_view name : names) {
        list << toQString(name);
    }
    return list;
}

/// Escapes ampersands, so that menus, tabs and buttons show them as they are.
inline QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

/// A tooltip that shows this text as it is, wrapped and cut to a length that fits a screen.
inline QString plainTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.left(1000).toHtmlEscaped() + "</p>";
}

/// `style` is an object name of the style sheet.
inline QLabel* plainLabel(const QString& text = {}, const char* style = "") {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setObjectName(style);
    return label;
}

} // namespace orb
