#include "editor/core/workspace/player_build.h"

#include "engine/platform/child_process.h"

#include <QRegularExpression>

namespace orb {

namespace {

/// A build folder links to the script from among its built-in files.
fs::path devScriptOf(const fs::path& builtIn) {
    return builtIn / "dev";
}

} // namespace

PlayerBuild::PlayerBuild() {
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    tieToThisProcess(process_);
    connect(&process_, &QProcess::readyRead, this, &PlayerBuild::readOutput);
    connect(&process_, &QProcess::stateChanged, this, &PlayerBuild::changed);
    connect(&process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        hasFailed_ = !target_.empty() && (code != 0 || status != QProcess::NormalExit);
        emit changed();
    });
}

PlayerBuild::~PlayerBuild() {
    process_.disconnect(this);
    cancel();
}

bool PlayerBuild::isPossible(const fs::path& builtIn) {
    return isFile(devScriptOf(builtIn));
}

void PlayerBuild::start(const fs::path& builtIn, std::string_view target) {
    if (!isRunning()) {
        target_ = target;
        lastLines_.clear();
        hasFailed_ = false;
        process_.start(QString::fromStdString(devScriptOf(builtIn).string()),
                       {"players", QString::fromStdString(target_)});
    }
}

void PlayerBuild::cancel() {
    if (isRunning()) {
        target_.clear();
        stopProcessTree(process_.processId());
    }
}

QString PlayerBuild::status() const {
    return hasFailed_ ? lastLines_.join('\n') : lastLines_.value(lastLines_.size() - 1);
}

std::optional<double> PlayerBuild::done() const {
    static const QRegularExpression ninjaCount(R"(^\[(\d+)/(\d+)\])");
    const QRegularExpressionMatch match = ninjaCount.match(status());
    return match.hasMatch() ? std::optional(match.captured(1).toDouble() / match.captured(2).toDouble())
                            : std::nullopt;
}

void PlayerBuild::readOutput() {
    constexpr qsizetype mostKept = 4;
    while (process_.canReadLine()) {
        if (const QString line = QString::fromUtf8(process_.readLine()).trimmed(); !line.isEmpty()) {
            lastLines_ << line.left(300);
        }
    }
    lastLines_ = lastLines_.mid(std::max<qsizetype>(lastLines_.size() - mostKept, 0));
    emit changed();
}

} // namespace orb
