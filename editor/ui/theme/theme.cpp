#include "editor/ui/theme/theme.h"

#include "engine/platform/desktop.h"
#include "engine/platform/installed_fonts.h"

#include <QApplication>
#include <QDir>
#include <QFile>
#include <QFont>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>

namespace orb {

namespace {

const Theme& themeNamed(bool isDark) {
    static const Theme dark{.window = 0x1b1d22,
                            .panel = 0x24272e,
                            .field = 0x181a1f,
                            .line = 0x343842,
                            .hover = 0x2e323b,
                            .raised = 0x3b404b,
                            .chosen = 0x2d4060,
                            .text = 0xe3e6ec,
                            .dim = 0x8f97a6,
                            .faint = 0x5a6170,
                            .accent = 0x4c9aff,
                            .play = 0x2e9e5b,
                            .danger = 0xe0524d,
                            .warning = 0xffb454,
                            .surround = 0x131519,
                            .isDark = true};
    static const Theme light{.window = 0xdfe2e8,
                             .panel = 0xf1f2f5,
                             .field = 0xffffff,
                             .line = 0xc9cdd6,
                             .hover = 0xe3e6ec,
                             .raised = 0xd0d4dd,
                             .chosen = 0xcadffc,
                             .text = 0x1d2129,
                             .dim = 0x5d6675,
                             .faint = 0xa2a9b5,
                             .accent = 0x1f74e6,
                             .play = 0x248a4d,
                             .danger = 0xcf3b36,
                             .warning = 0xb36b00,
                             .surround = 0x4a4f5a,
                             .isDark = false};
    return isDark ? dark : light;
}

QString resourceText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.panel);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.faint);
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::Highlight, colors.chosen);
    palette.setColor(QPalette::PlaceholderText, colors.dim);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Theme& colors) {
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colors.window}, {"@panel", colors.panel},   {"@field", colors.field},
        {"@line", colors.line},     {"@hover", colors.hover},   {"@raised", colors.raised},
        {"@chosen", colors.chosen}, {"@text", colors.text},     {"@dim", colors.dim},
        {"@faint", colors.faint},   {"@accent", colors.accent}, {"@play", colors.play},
        {"@danger", colors.danger}};
    QString sheet = resourceText(":/resources/themes/style.qss");
    for (const auto& [name, color] : names) {
        sheet.replace(name, color.name());
    }
    return sheet.replace(".svg", ORBSMITH_DRAWING_SUFFIX);
}

/// Menus keep their Alt keys, without the underlines.
class QuietStyle : public QProxyStyle {
public:
    QuietStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_UnderlineShortcut || hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

QFont interfaceFont() {
    for (const QFileInfo& file :
         QDir(QString::fromStdString(shippedFontFolder().string())).entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
    QStringList families = resourceText(":/fonts/interface.txt").split('\n', Qt::SkipEmptyParts);
    families.removeIf([](const QString& line) { return line.startsWith('#'); });
    QFont font(families);
    font.setPixelSize(13);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

QColor Theme::onPanel(Color color) const {
    return isDark ? toQColor(color) : toQColor(color).darker(135);
}

const Theme& theme() {
    return themeNamed(QGuiApplication::palette().window().color().lightness() < 128);
}

void applyTheme(bool isDark) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new QuietStyle);
        QApplication::setFont(interfaceFont());
    }
    QApplication::setPalette(paletteOf(themeNamed(isDark)));
    // Windows gives these a font of its own, again at each change of style.
    const QFont font = QApplication::font();
    const QString fontRule = QString("QAbstractItemView, QMenu, QMenuBar, QMessageBox QLabel, QToolTip { "
                                     "font-family: '%1'; font-size: %2px; }")
                                 .arg(font.family())
                                 .arg(QFontInfo(font).pixelSize());
    qApp->setStyleSheet(styleSheetOf(themeNamed(isDark)) + (isWindows ? fontRule : QString()));
}

QString drawingNamed(const QString& name) {
    return ":/resources/" + name + ORBSMITH_DRAWING_SUFFIX;
}

QFont codeFont() {
    QFont font(QStringList{"Liberation Mono", "monospace"}, 10);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor toQColor(Color color) {
    return QColor::fromRgbF(static_cast<float>(color.red), static_cast<float>(color.green),
                            static_cast<float>(color.blue), static_cast<float>(color.alpha));
}

Color toColor(const QColor& color) {
    // Three decimals tell all 256 levels apart.
    const auto part = [](int level) { return std::round(level / 255.0 * 1000) / 1000; };
    return {part(color.red()), part(color.green()), part(color.blue()), part(color.alpha())};
}

} // namespace orb
