#pragma once

#include "editor/core/document/selection.h"
#include "engine/model/result.h"

#include <QFutureWatcher>
#include <QObject>

class QProcess;

namespace orb {

/// Finds Elements by name, type or ID, or by XPath if the text starts with `/` or `(`.
/// XPath runs as `program query`, since only a process can be stopped in the middle of a query.
class ElementSearch : public QObject {
    Q_OBJECT

public:
    explicit ElementSearch(QString program);
    ~ElementSearch() override;

    static bool isXPath(const QString& text) { return text.startsWith('/') || text.startsWith('('); }

    /// Drops the search before it.
    void start(const World& world, const QString& text);
    void stop();

signals:
    void finished(const orb::Result<orb::IdSet>& matches);

private:
    void runQuery();
    void readAnswer();

    QString program_;
    QString xpath_;
    QFutureWatcher<QByteArray> writing_;
    QProcess* process_ = nullptr;
};

} // namespace orb
