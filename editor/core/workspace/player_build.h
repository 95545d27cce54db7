#pragma once

#include "engine/platform/files.h"

#include <QProcess>

namespace orb {

/// Builds a standalone player in the background, with the `dev` script of the sources that the editor came
/// from.
class PlayerBuild : public QObject {
    Q_OBJECT

public:
    PlayerBuild();
    ~PlayerBuild() override;

    /// False for an installed copy, which has no sources.
    static bool isPossible(const fs::path& builtIn);

    void start(const fs::path& builtIn, std::string_view target);
    void cancel();

    bool isRunning() const { return process_.state() != QProcess::NotRunning; }

    const std::string& target() const { return target_; }

    /// The latest line that the build has printed. After a failure, the last few.
    QString status() const;

    bool hasFailed() const { return hasFailed_; }

    /// How far the compiler is, from 0 to 1. Unset while tools and sources are fetched.
    std::optional<double> done() const;

signals:
    void changed();

private:
    void readOutput();

    QProcess process_;
    std::string target_;
    QStringList lastLines_;
    bool hasFailed_ = false;
};

} // namespace orb
