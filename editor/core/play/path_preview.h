#pragma once

#include "editor/core/document/document.h"
#include "engine/timeline/forecast.h"

#include <QFutureWatcher>
#include <QTimer>

namespace orb {

/// Works out, on another thread, where the Bodies that were last selected would go. They stay watched while
/// something else is selected and edited, such as a ramp.
class PathPreview : public QObject {
    Q_OBJECT

public:
    static constexpr double seconds = 4;

    PathPreview();
    ~PathPreview() override;

    /// After any change to the document or its selection. Null stops it. The document must last until the
    /// next call.
    void follow(const Document* document);

    const std::vector<Trail>& trails() const { return trails_; }

signals:
    void changed();

private:
    void watchSelection();
    void start();
    void deliver();

    const Document* document_ = nullptr;
    Ids watched_;
    std::optional<std::uint64_t> editCount_; ///< That the last job was for.
    std::vector<Trail> trails_;
    std::shared_ptr<std::atomic<bool>> isWanted_ = std::make_shared<std::atomic<bool>>();
    QTimer due_;
    QFutureWatcher<std::vector<Trail>> job_;
};

} // namespace orb
