#pragma once

#include "editor/core/workspace/workspace.h"

#include <QLockFile>

namespace orb {

/// Keeps a copy of all unsaved work, written on another thread soon after each change, and finds the copies
/// that an editor which is no longer running has left. When a contract is broken, it writes the copies at
/// once.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Each running editor has a locked folder of its own within `folder`. With a blank one, this does
    /// nothing.
    Recovery(Workspace& workspace, const fs::path& folder);
    ~Recovery() override;

    /// The titles of what was left.
    std::vector<std::string> found() const;
    /// Opens all of that. What cannot be opened stays on the disk.
    Pending<> restore();
    void discardFound();

    /// Returns once the copies are up to date.
    void flush();
    /// The user has settled all unsaved work, and is quitting.
    void retire();

private:
    struct Orphan {
        fs::path folder;
        std::unique_ptr<QLockFile> lock;
        std::vector<std::pair<fs::path, std::string>> files; ///< With their titles.
    };

    void findOrphans(const fs::path& folder);
    void schedule();
    void start();
    void finish(const Result<>& outcome);

    Workspace& workspace_;
    fs::path own_;
    std::unique_ptr<QLockFile> lock_;
    std::vector<Orphan> orphans_;
    std::map<std::string, std::size_t> written_; ///< By file name: what tells whether it is still current.
    QTimer due_;
    JobQueue::Ticket writing_ = JobQueue::Ticket::None;
    bool hasFailed_ = false;
    ContractListener contracts_;
};

} // namespace orb
