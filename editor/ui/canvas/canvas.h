#pragma once

#include "editor/core/workspace/workspace.h"
#include "editor/ui/canvas/game_keys.h"
#include "editor/ui/canvas/picture.h"
#include "editor/ui/widgets/tile_pictures.h"

#include <QPointer>
#include <QSinglePointEvent>
#include <QWidget>

namespace orb {

/// Shows the current world, and turns the mouse into pans, zooms and calls to the tools.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(Workspace& workspace);

    View view() const;

    /// Returns the map from the camera's WorldSpace, in which the view is measured, to canvas pixels.
    Transform toCanvas() const;

    /// Returns the camera position that decides how the Layers overlap.
    Vec2 camera() const;

    /// `point` is in canvas pixels.
    Pointer pointerAt(Vec2 point, Qt::KeyboardModifiers modifiers) const;

    /// Shows where something that is being dragged would land.
    void showDrop(std::optional<Overlay> overlay);

    /// Renders any world as the game's camera sees it.
    QImage snapshot(const World& world, const Assets& assets);

    /// The scene's size is in pixels of the screen.
    QImage snapshot(Scene scene) { return picture_.snapshot(std::move(scene), devicePixelRatioF()); }

    void zoomTo(double zoom);
    void fitAll();
    void fitSelection();

    /// Pans, if the Element is out of view.
    void reveal(Id id);

    /// Returns where to put new things, in the active Layer: where the context menu was opened, else under
    /// the pointer, else in the middle of the view.
    Vec2 dropPoint() const { return dropPointIn(shown().document.activeSpace()); }

    Vec2 dropPointIn(Id space) const { return dropPointer().in(workspace_.world(), space).at; }

    Pointer dropPointer() const {
        return pointerAt(menuPoint_.value_or(hasMouse_ ? mouse_ : size() / 2), {});
    }

    /// Passes the next clicked Element to `chosen`. With `bodiesOnly`, a click gives a Body, or the
    /// StaticBody on blank canvas.
    void pickElement(bool bodiesOnly, std::function<void(Id)> chosen, std::string hint = {});

    /// Cancels the pick or gesture that is under way. Returns true if there was one.
    bool cancel();

    /// Call when the context menu has closed, so that `dropPoint` follows the pointer again.
    void forgetMenuPoint() { menuPoint_.reset(); }

    /// Repaints the canvas, for changes to the tools' state that send no signal.
    void refresh() { update(); }

    /// From the coordinates of a WorldSpace to the pixels of this widget.
    Transform toCanvasFrom(Id space) const;

signals:
    void statusChanged(const std::string& hint, std::optional<orb::Vec2> pointer, double zoom);
    void menuWanted(QPoint globalPlace);
    /// A Sprite that shows text was double-clicked.
    void textEditWanted();
    /// One of the robot's runs has been put on the Timeline.
    void robotRunShown();

protected:
    bool event(QEvent* event) override;

    bool focusNextPrevChild(bool isForward) override {
        return !shown().play && QWidget::focusNextPrevChild(isForward);
    }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Pick {
        bool bodiesOnly;
        std::function<void(Id)> chosen;
        std::string hint;
    };

    /// A world that has been on the screen for a moment, in a window of this size.
    struct Seen {
        QPointer<const Document> document;
        QSize windowSize;
    };

    OpenWorld& shown() const { return workspace_.current(); }

    Vec2 size() const { return {static_cast<double>(width()), static_cast<double>(height())}; }

    bool isInGame() const { return workspace_.options().isInGame(workspace_.isPlaying()); }

    bool showsGameCamera() const;
    /// The view of a world for which none has been chosen.
    View fittedView(Vec2 canvasSize) const;
    Pointer pointer() const;
    View viewOn(const Rect& boxInActiveLayer, double zoom) const;
    /// Whether animations, shaders and particles move while editing. Otherwise they stand at their start.
    bool isClockRunning() const;
    double seconds();
    /// Paints what shows only while editing: paths, labels, and the marks near the pointer.
    void paintAids(QPainter& painter) const;
    void paintFrames(QPainter& painter) const;
    void paintState(QPainter& painter) const;
    Overlay overlay();
    Id pickTarget() const;
    /// The robot's run that a click at the pointer would show, with what to say of it. A shaded spot counts
    /// only on blank canvas while nothing is selected, so that it never gets in the way of editing.
    std::optional<std::pair<robot::Lead, std::string>> robotRunAtPointer() const;
    void selectInRun();

    Picture::Framing framing();
    void redraw();
    void setView(const View& view);
    void track(const QSinglePointEvent& event);
    void followPointer();
    void pressLeft(bool isDouble);
    bool picksTilesByRightButton() const;
    void pressRight(QPoint globalPlace);
    void noteModifiers(const QKeyEvent& event);
    void scrollAtEdges();

    Workspace& workspace_;
    Picture picture_;
    TilePictures ghostPictures_;
    Seen seen_;
    QTimer seeing_;
    QRect placeInWindow_;
    Vec2 mouse_; ///< In the canvas's pixels.
    Qt::KeyboardModifiers modifiers_;
    bool hasMouse_ = false;
    GameKeys gameKeys_;
    bool isPickingTiles_ = false;
    bool isSpaceHeld_ = false;
    bool canPlayMove_ = true;
    Qt::MouseButton panButton_ = Qt::NoButton;
    std::optional<Vec2> menuPoint_;
    std::optional<Pick> pick_;
    std::optional<std::pair<Vec2, robot::Lead>>
        pressedRun_; ///< Where a press began, and the run that a click there shows.
    std::optional<Overlay> drop_;
    QTimer edgeScrolling_;
    QTimer animating_;
    QElapsedTimer inGameClock_;
};

} // namespace orb
