#pragma once

#include <QTimer>

#include <functional>

namespace orb {

/// Acts once the present event is over, unless `context` is gone by then. Unlike a queued call, it never
/// comes in the middle of long work, which holds timers back. So it may edit or close a world.
inline void later(QObject& context, std::function<void()> act) {
    auto* timer = new QTimer(&context);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, timer, &QObject::deleteLater);
    QObject::connect(timer, &QTimer::timeout, &context, std::move(act));
    timer->start(0);
}

} // namespace orb
