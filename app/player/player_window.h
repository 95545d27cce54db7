#pragma once

#include "engine/input/game_keys.h"
#include "engine/render/renderer.h"
#include "engine/runtime/pacer.h"
#include "engine/runtime/runtime.h"

#include <QOpenGLContext>
#include <QTimer>
#include <QWindow>

#include <chrono>

namespace orb {

/// Shows a run at the pace of the clock, and gives it the keys and the mouse. It closes when the run ends.
class PlayerWindow : public QWindow {
public:
    explicit PlayerWindow(Runtime& runtime);

    /// Whether a script has failed, or the game could not be drawn.
    bool hasFailed() const { return hasFailed_; }

    /// The frame times in seconds, recorded only while `recordsFrames` is set.
    const std::vector<double>& frameTimes() const { return frameTimes_; }

    std::optional<double> quitsAt; ///< When to quit, in simulated seconds.
    bool recordsFrames = false;

protected:
    bool event(QEvent* event) override;

private:
    using Clock = std::chrono::steady_clock;

    void frame();
    void play(double elapsed);
    Result<> draw();
    void printMessages();
    void takeKey(const QKeyEvent& event);
    void takeMouse(const QMouseEvent& event);
    void setKey(const std::string& key, bool isDown);
    double framePeriod() const;

    Runtime& runtime_;
    QOpenGLContext context_;
    std::unique_ptr<Renderer> renderer_; ///< Made for the first frame.
    QTimer timer_;
    std::optional<Clock::time_point> lastFrame_;
    Clock::time_point nextFrame_;
    Pacer pacer_;
    Snapshot beforeStep_;
    GameKeys gameKeys_;
    std::set<std::string> keysDown_;
    std::vector<double> frameTimes_;
    bool hasFailed_ = false;
};

} // namespace orb
