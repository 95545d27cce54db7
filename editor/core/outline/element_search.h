#pragma once

#include "editor/core/document/selection.h"
#include "engine/base/result.h"

#include <QString>

namespace orb {

inline bool isXPath(const QString& text) {
    return text.startsWith('/') || text.startsWith('(');
}

/// Finds Elements by name, type or ID, or by XPath if `isXPath`. The search is slow, so run it in a job.
/// XPath runs as `program query`, since only a process can be stopped in the middle of a query.
Result<IdSet> findElements(const World& world, const QString& text, const QString& program);

} // namespace orb
