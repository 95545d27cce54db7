#pragma once

#include "editor/core/jobs/pending.h"
#include "editor/core/world/recovery_file.h"

namespace orb {

/// The script files that are open for editing. The Script panel holds their text, and sets the functions.
class OpenScripts : public QObject {
    Q_OBJECT

public:
    OpenScripts() { reset(); }

    /// Says whether all of them are safe.
    std::function<Pending<bool>()> save;
    /// Asks about each that has not been saved.
    std::function<Pending<bool>()> mayClose;
    std::function<std::vector<UnsavedWork>()> unsaved;
    std::function<void(const UnsavedWork&)> recover;

    /// Sets the functions for when there is no panel, and so no script is open.
    void reset() {
        save = mayClose = [] { return true; };
        unsaved = [] { return std::vector<UnsavedWork>(); };
        recover = [](const UnsavedWork& /*work*/) {};
    }

    void noteEdit() { emit edited(); }

signals:
    void edited();
};

} // namespace orb
