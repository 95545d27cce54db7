#pragma once

#include "editor/core/document/document.h"
#include "editor/core/tools/options.h"
#include "engine/timeline/forecast.h"

#include <QTimer>

namespace orb {

/// Works out, on another thread, where the Bodies that were last selected would go. They stay watched while
/// something else is selected and edited, such as a ramp.
class PathPreview : public QObject {
    Q_OBJECT

public:
    static constexpr double seconds = 4;

    PathPreview(JobQueue& jobs, const SizeThresholds& thresholds);

    /// After any change to the document or its selection. Null stops it.
    void follow(const Document* document);

    const std::vector<Trail>& trails() const { return trails_; }

signals:
    void changed();

private:
    void watchSelection();
    void start();

    JobQueue& jobs_;
    const SizeThresholds& thresholds_;
    QPointer<const Document> document_;
    Ids watched_;
    std::optional<std::uint64_t> editCount_; ///< That the last job was for.
    std::vector<Trail> trails_;
    QTimer due_;
    JobQueue::Ticket job_ = JobQueue::Ticket::None;
};

} // namespace orb
