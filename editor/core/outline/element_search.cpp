#include "editor/core/outline/element_search.h"

#include "editor/core/outline/outline_tree.h"
#include "engine/xml/world_writer.h"

#include <QProcess>
#include <QtConcurrentRun>
#include <sys/prctl.h>

#include <csignal>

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

} // namespace

ElementSearch::ElementSearch(QString program) : program_(std::move(program)) {
    connect(&writing_, &QFutureWatcherBase::finished, this, &ElementSearch::runQuery);
}

ElementSearch::~ElementSearch() {
    stop();
}

void ElementSearch::start(const World& world, const QString& text) {
    stop();
    if (isXPath(text)) {
        xpath_ = text;
        writing_.setFuture(QtConcurrent::run(
            [world] { return QByteArray::fromStdString(writeWorld(world, Detail::Game)); }));
    } else {
        emit finished(matchingText(world, text));
    }
}

void ElementSearch::stop() {
    xpath_.clear();
    if (QProcess* process = std::exchange(process_, nullptr)) {
        process->disconnect(this);
        process->kill();
        process->deleteLater();
    }
}

void ElementSearch::runQuery() {
    if (xpath_.isEmpty()) {
        return;
    }
    process_ = new QProcess(this);
    process_->setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    connect(process_, &QProcess::finished, this, &ElementSearch::readAnswer);
    connect(process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            emit finished(failure("The query could not be started"));
        }
    });
    process_->start(program_, {"query", "-", xpath_});
    process_->write(writing_.result());
    process_->closeWriteChannel();
}

void ElementSearch::readAnswer() {
    if (process_->exitStatus() != QProcess::NormalExit || process_->exitCode() != 0) {
        const QString message =
            QString::fromUtf8(process_->readAllStandardError()).section("error: ", -1).trimmed();
        emit finished(failure("{}", message.isEmpty() ? "The query failed" : message.toStdString()));
        return;
    }
    IdSet matches;
    while (process_->canReadLine()) {
        const QByteArray line = process_->readLine();
        if (const qsizetype end = line.indexOf(' '); end > 0) {
            matches.insert(static_cast<Id>(line.left(end).toInt()));
        }
    }
    matches.erase(Id::None);
    emit finished(matches);
}

} // namespace orb
