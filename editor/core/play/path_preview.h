#pragma once

#include "editor/core/document/document.h"
#include "editor/core/tools/options.h"
#include "engine/timeline/forecast.h"

#include <QTimer>

namespace orb {

/// Predicts, on another thread, the paths of the Bodies that were last selected. Those Bodies stay watched
/// while something else, such as a ramp, is selected and edited.
class PathPreview : public QObject {
    Q_OBJECT

public:
    static constexpr double seconds = 4;

    PathPreview(JobQueue& jobs, const SizeThresholds& thresholds);

    /// Call after any change to the document or its selection. A null `document` stops the preview.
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
    std::optional<std::uint64_t> editCount_; ///< The document's edit count when the last job started.
    std::vector<Trail> trails_;
    QTimer due_;
    JobQueue::Ticket job_ = JobQueue::Ticket::None;
};

} // namespace orb
