#include "editor/ui/application.h"

#include "editor/ui/dialogs/welcome.h"
#include "editor/ui/main_window.h"
#include "editor/ui/theme/theme.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>

#include <cstdio>

namespace orb {

namespace {

/// Prints Qt's messages. Qt would abort if it cannot reach a display, but the program must exit without a
/// signal.
void printMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        fmt::print(stderr, "{}\n", message.toStdString());
    } else if (QGuiApplication::screens().empty()) {
        fmt::print(stderr,
                   "orbsmith: error: the editor needs a display; see --help for what runs without one\n");
        std::_Exit(1);
    } else {
        fmt::print(stderr, "orbsmith: error: {}\n", message.toStdString());
    }
}

/// An exception, such as for lack of memory, costs the edit that raised it and not the unsaved work.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        try {
            return QApplication::notify(receiver, event);
        } catch (const std::exception& error) {
            fmt::print(stderr, "orbsmith: error: {}\n", error.what());
            if (workspace != nullptr) {
                workspace->document().interrupt();
                workspace->notify(
                    fmt::format("That failed inside Orbsmith ({}). Save your work", error.what()));
            }
            return true;
        }
    }

    Workspace* workspace = nullptr;
};

} // namespace

int runApplication(const std::vector<fs::path>& files, const char* version) {
    qInstallMessageHandler(printMessage);
    std::string name = "orbsmith";
    std::array<char*, 2> words{name.data(), nullptr};
    int count = 1;
    Application application(count, words.data());
    QApplication::setApplicationVersion(version);

    QSettings settings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                           "/orbsmith/orbsmith.conf",
                       QSettings::IniFormat);
    applyTheme(settings.value("view/dark", true).toBool());
    Workspace workspace;
    workspace.jobs.patience = windowPatience;
    const fs::path data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
    MainWindow window(workspace, settings, data / "orbsmith/recovery");
    application.workspace = &workspace;
    window.shell().files.openAtStart(files).then(window, [&window](bool hasFiles) {
        if (!hasFiles) {
            showWelcome(window.shell());
        }
    });
    window.show();
    window.activateWindow();
    const int status = QApplication::exec();
    application.workspace = nullptr;
    return status;
}

} // namespace orb
