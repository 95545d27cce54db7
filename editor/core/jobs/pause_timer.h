#pragma once

#include <QTimer>

#include <functional>
#include <utility>

namespace orb {

/// Calls back once the user has paused. It starts to count only when the event loop has caught up, since
/// the repaint after a large edit would otherwise use up the pause.
class PauseTimer {
public:
    explicit PauseTimer(std::function<void()> then) {
        timer_.setSingleShot(true);
        QObject::connect(&timer_, &QTimer::timeout, [this, then = std::move(then)] {
            if (uncounted_ > 0) {
                timer_.start(std::exchange(uncounted_, 0));
            } else {
                then();
            }
        });
    }

    /// In place of any pause that is being counted.
    void start(int milliseconds) {
        uncounted_ = milliseconds;
        timer_.start(0);
    }

    bool isActive() const { return timer_.isActive(); }

private:
    QTimer timer_;
    int uncounted_ = 0; ///< ms
};

} // namespace orb
