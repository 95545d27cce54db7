#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

#include <chrono>
#include <memory>

namespace orb {

/// XPath over a world that keeps changing. It keeps a document, and patches only what has changed.
class LiveDocument {
public:
    /// Elements in no particular order, or the value of a result that is no set of nodes.
    using Answer = std::variant<std::vector<Id>, double, bool, std::string>;
    using Deadline = std::chrono::steady_clock::time_point;

    LiveDocument();
    ~LiveDocument();

    /// Call when an Element has been added, changed or removed. Siblings must not change their order.
    void noteChange(Id id);

    void noteSettings() { areSettingsStale_ = true; }

    /// An attribute that matches stands for its Element. With no `context`, the query starts at the root. A
    /// query that is still running at the deadline is abandoned.
    Result<Answer> query(const World& world, const std::string& xpath, Id context, Deadline deadline);

private:
    struct Mirror;

    /// Null until a query needs it. An abandoned query keeps the old mirror.
    std::shared_ptr<Mirror> mirror_;
    std::set<Id> changed_;
    bool areSettingsStale_ = false;
};

} // namespace orb
