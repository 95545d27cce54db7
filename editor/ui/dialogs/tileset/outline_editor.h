#pragma once

#include "editor/ui/dialogs/tileset/tileset_draft.h"

#include <QWidget>

namespace orb {

/// One tile, large, whose outline is drawn and dragged by mouse. It plays the tile's animation too.
class OutlineEditor : public QWidget {
    Q_OBJECT

public:
    explicit OutlineEditor(TilesetDraft& draft);

    /// 0 shows no tile.
    void showTile(int number);

signals:
    /// The outlines are valid. `continues` is true for all but the first change of a drag.
    void edited(const std::vector<orb::TileOutline>& outlines, bool continues);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// An outline, and one of its points.
    using Place = std::pair<std::size_t, std::size_t>;

    const std::vector<TileOutline>& outlines() const { return draft_.tileset().tile(number_).outlines; }

    Transform toWidget() const;
    Vec2 texelAt(const QMouseEvent& event) const;
    std::optional<Place> pointNear(Vec2 place) const;
    /// The place at which a point would be inserted in the edge that is near.
    std::optional<Place> edgeNear(Vec2 place) const;
    void addToNewOutline(Vec2 texel, Vec2 place);
    /// Returns false, and changes nothing, if an outline would cross itself or have no area.
    bool offer(const std::vector<TileOutline>& changed);

    TilesetDraft& draft_;
    int number_ = 0;
    Points drawn_; ///< The points of a new outline that is not closed yet.
    std::optional<Place> dragged_;
    bool hasChanged_ = false; ///< Since the button was pressed.
    double seconds_ = 0;
};

} // namespace orb
