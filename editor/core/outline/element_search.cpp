#include "editor/core/outline/element_search.h"

#include "editor/core/outline/outline_tree.h"
#include "engine/base/progress.h"
#include "engine/platform/child_process.h"
#include "engine/xml/world_writer.h"

#include <QProcess>

namespace orb {

namespace {

IdSet matchingText(const World& world, const QString& text) {
    const auto id = static_cast<Id>(text.toInt());
    IdSet matches;
    for (const ElementPtr& element : world.elements()) {
        const bool isMatch = element->id == id ||
                             QString::fromStdString(titleOf(*element)).contains(text, Qt::CaseInsensitive);
        if (isMatch && !element->is<WorldSpace>()) {
            matches.insert(element->id);
        }
    }
    return matches;
}

Result<IdSet> matchingXPath(const World& world, const QString& xpath, const QString& program) {
    const QByteArray xml = QByteArray::fromStdString(writeWorld(world, Detail::Game));
    QProcess process;
    tieToThisProcess(process);
    process.start(program, {"query", "-", xpath});
    if (!process.waitForStarted()) {
        return failure("The query could not be started");
    }
    process.write(xml);
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(20)) {
        if (isCancelled()) {
            process.kill();
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString message =
            QString::fromUtf8(process.readAllStandardError()).section("error: ", -1).trimmed();
        return failure("{}", message.isEmpty() ? "The query failed" : message.toStdString());
    }
    IdSet matches;
    while (process.canReadLine()) {
        const QByteArray line = process.readLine();
        if (const qsizetype end = line.indexOf(' '); end > 0) {
            matches.insert(static_cast<Id>(line.left(end).toInt()));
        }
    }
    matches.erase(Id::None);
    return matches;
}

} // namespace

Result<IdSet> findElements(const World& world, const QString& text, const QString& program) {
    return isXPath(text) ? matchingXPath(world, text, program) : matchingText(world, text);
}

} // namespace orb
