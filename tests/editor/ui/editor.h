#pragma once

#include "editor/ui/canvas/canvas.h"
#include "editor/ui/main_window.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/xml/world_writer.h"
#include "tests/support/every_type.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace orb::test {

/// The whole window, on a world with one Element of each type.
struct Editor {
    Editor() {
        applyTheme(true);
        workspace.files.open({file});
        window.setWindowState(Qt::WindowNoState); // It starts maximised on a small screen.
        window.resize(1600, 900);
        window.show();
        REQUIRE(QTest::qWaitForWindowActive(&window));
    }

    Canvas& canvas() const { return window.shell().canvas; }

    const World& world() const { return workspace.world(); }

    void trigger(const char* id) const { window.shell().commands.action(id)->trigger(); }

    QPoint onCanvas(Vec2 point) const {
        const Vec2 mapped = canvas().toCanvas()(point);
        return QPointF(mapped.x, mapped.y).toPoint();
    }

    void select(const std::string& name) const {
        workspace.document().select(Ids{named(world(), name).id});
        settle();
    }

    static void settle() {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    template <class Widget>
    Widget& find(const QString& accessibleName) const {
        for (QWidget* child : window.findChildren<QWidget*>()) {
            if (auto* widget = dynamic_cast<Widget*>(child);
                widget != nullptr && widget->accessibleName() == accessibleName) {
                return *widget;
            }
        }
        throw std::invalid_argument("the window has no " + accessibleName.toStdString());
    }

    static void type(QLineEdit& field, const QString& text) {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
    }

    static void hold(QWidget& widget, QPoint from, QPoint to) {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(&widget, (from + to) / 2);
        QTest::mouseMove(&widget, to);
    }

    static void drag(QWidget& widget, QPoint from, QPoint to) {
        hold(widget, from, to);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    }

    /// Presses a button of the message box that is open.
    static void answer(const QString& text) {
        const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        REQUIRE(box != nullptr);
        const QList<QAbstractButton*> buttons = box->buttons();
        const auto button =
            std::ranges::find(buttons, text, [](auto* each) { return each->text().remove('&'); });
        REQUIRE(button != buttons.end());
        (*button)->click();
    }

    Scratch folder;
    std::string bytes = writeWorld(worldOfEveryType());
    fs::path file = folder.write("a.world.xml", bytes);
    QSettings settings{toQString((folder / "settings.ini").string()), QSettings::IniFormat};
    Workspace workspace{1};
    MainWindow window{workspace, settings};
};

} // namespace orb::test
