#pragma once

#include "engine/project/assets.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace orb {

/// Says when files or folders change, once a burst of changes has ended.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();
    ~FileWatcher() override;

    /// Windows does not move a folder while anything below it is watched. Each watcher stops watching there,
    /// and soon says `changed`, so that its owner names its paths again.
    static void letGoOf(const fs::path& folder);

    /// Replaces the set of watched paths. A file is also noticed if it is replaced, or does not exist yet.
    void watch(const std::vector<fs::path>& paths);

signals:
    void changed();

private:
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

/// Returns the files whose change would alter how a world looks, leaving out built-in files.
std::vector<fs::path> filesUsedBy(const World& world, const Assets& assets);

} // namespace orb
