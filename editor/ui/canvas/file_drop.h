#pragma once

#include "editor/ui/canvas/canvas.h"

namespace orb {

/// Takes files that are dropped on the canvas: images become Sprites, and worlds are opened.
class FileDrop : public QObject {
public:
    using Opener = std::function<void(const std::vector<fs::path>&)>;

    /// The canvas owns it.
    FileDrop(Canvas& canvas, Workspace& workspace, Opener open);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addImages(const std::vector<fs::path>& files, const Pointer& pointer);

    Canvas& canvas_;
    Workspace& workspace_;
    Opener open_;
};

} // namespace orb
