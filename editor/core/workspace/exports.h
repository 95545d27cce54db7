#pragma once

#include "editor/core/workspace/player_build.h"
#include "editor/core/workspace/problem_list.h"

namespace orb {

struct ExportOutcome {
    ExportChoice choice;
    Result<Summary> summary;
    std::vector<FileProblems> problems;
};

/// Exports the open worlds as they stand, saved or not, and tells how that went.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(JobQueue& jobs, Tabs& tabs, ProblemList& problems)
        : jobs_(jobs), tabs_(tabs), problems_(problems) {}

    /// Exports the current world, or its project.
    Pending<Result<Summary>> run(const ExportChoice& choice);

    PlayerBuild playerBuild;

signals:
    void exported(const orb::ExportOutcome& outcome);
    void notice(const std::string& message);

private:
    void report(OpenWorld& from, const ExportOutcome& outcome);

    JobQueue& jobs_;
    Tabs& tabs_;
    ProblemList& problems_;
};

} // namespace orb
