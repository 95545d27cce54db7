#pragma once

#include "engine/platform/desktop.h"
#include "tests/support/worlds.h"

#include <QProcess>

namespace orb::test {

struct Outcome {
    int status; ///< -1 for a signal.
    std::string output;
    std::string errors;
};

/// With no display unless one is given, and with its settings in `folder`.
inline void prepare(QProcess& process, const Scratch& folder, const QString& display = {}) {
    // A Windows program does not start without the system's own variables.
    QProcessEnvironment environment =
        isWindows ? QProcessEnvironment::systemEnvironment() : QProcessEnvironment();
    environment.insert("PATH", qgetenv("PATH"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR"}) {
        environment.insert(name, (folder / "").string().c_str());
    }
    if (!display.isEmpty()) {
        environment.insert("DISPLAY", display);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory((folder / "").string().c_str());
}

inline Outcome run(const Scratch& folder, const QString& program, const QStringList& arguments,
                   const QString& display = {}) {
    QProcess process;
    prepare(process, folder, display);
    process.start(program, arguments);
    REQUIRE(process.waitForFinished(120'000));
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

} // namespace orb::test
