#include "editor/core/workspace/git_setup.h"

#include "engine/project/merge_rules.h"

#include <QProcess>

namespace orb {

namespace {

/// A line for the shell. If the program has gone or crashes, git's own merge brings their changes in, and the
/// file counts as a conflict.
QString driverFor(const fs::path& program) {
    const QString quoted =
        "'" + QString::fromStdString(program.generic_string()).replace("'", R"('\'')").replace("%", "%%") +
        "'";
    return "program=" + quoted +
           R"(; test -x "$program" || program=orbsmith; "$program" merge --path=%P %O %A %B; status=$?; )"
           R"(test $status -le 1 || { git merge-file -L ours -L base -L theirs %A %O %B; status=1; }; exit $status)";
}

Result<> configure(const fs::path& folder, const QString& key, const QString& value) {
    QProcess git;
    git.start("git", {"-C", QString::fromStdString(folder.string()), "config", "--local", "--replace-all",
                      "merge.orbsmith." + key, value});
    if (!git.waitForFinished()) {
        return failure("git could not be run: is it installed?");
    }
    if (git.exitCode() != 0) {
        return failure("{} is not in a git clone that can be set up. git says: {}", folder.string(),
                       git.readAllStandardError().simplified().toStdString());
    }
    return {};
}

} // namespace

Result<> setUpGit(const fs::path& folder, const fs::path& program) {
    return configure(folder, "name", "Orbsmith worlds, by Element and property")
        .and_then([&] { return configure(folder, "driver", driverFor(program)); })
        // Where branches have merged each other, git would run the driver on their two bases, and keep its
        // choice.
        .and_then([&] { return configure(folder, "recursive", "binary"); })
        .and_then([&] { return addMergeRules(folder); });
}

} // namespace orb
