#include "editor/core/operations/logic/parts.h"
#include "editor/core/workspace/workspace.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/asset_choices.h"
#include "editor/ui/files/file_drop.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/thumbnail_view.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"

namespace orb {
namespace {

struct ReadyPart {
    const char* file;
    const char* label;
    const char* help;
};

constexpr std::array<ReadyPart, 15> readyParts{{
    {"player", "Player", "Runs with the arrows or A and D, and jumps with Space."},
    {"coin", "Coin", "Adds 1 to the counter coins."},
    {"enemy", "Enemy", "Walks to and fro. Jump on it to stomp it."},
    {"lift", "Lift", "Goes there and back. Drag its diamond to set its route."},
    {"switch", "Switch", "Press Shift+W, and drag a Wire from it to what it should start."},
    {"door-and-switch", "Door, Switch", "The switch is wired to open the door."},
    {"spikes", "Spikes", "Send the player back."},
    {"checkpoint", "Checkpoint", "Where the player is sent back to."},
    {"flag", "Flag", "Ends the level. Choose the World that follows."},
    {"crate", "Crate", "Falls, and can be pushed."},
    {"hud", "HUD", "Shows the counter coins in the corner of the screen."},
    {"ladder", "Ladder", "The player climbs it with up and down."},
    {"spring", "Spring", "Throws up what lands on it."},
    {"torch", "Torch", "Fire and smoke."},
    {"slingshot", "Slingshot", "Pull it back with the mouse to shoot a ball."},
}};

/// The shelf of ready parts.
class PartsPanel : public ThumbnailView {
public:
    explicit PartsPanel(const Shell& shell)
        : ThumbnailView(shell.workspace.jobs, picturePreview), shell_(shell) {
        setGridSize({76, gridSize().height()});
        setAccessibleName("Parts");
        setFocusPolicy(Qt::NoFocus);
        setDragDropMode(QAbstractItemView::DragOnly);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        setHorizontalScrollMode(ScrollPerPixel);
        connect(this, &QListView::activated, this, [this](const QModelIndex& index) {
            placeFiles(shell_, {thumbnailOf(index).file}, shell_.canvas.dropPointer());
        });
    }

protected:
    /// A shelf that is too low for two rows scrolls sideways.
    void resizeEvent(QResizeEvent* event) override {
        if (const bool holdsTwoRows = height() >= 2 * gridSize().height(); holdsTwoRows != isWrapping()) {
            setWrapping(holdsTwoRows);
        }
        ThumbnailView::resizeEvent(event);
    }

    void showEvent(QShowEvent* event) override {
        ThumbnailView::showEvent(event);
        if (model()->rowCount() > 0) {
            return;
        }
        std::vector<Thumbnail> thumbnails;
        for (const ReadyPart& part : readyParts) {
            const fs::path file = (builtInFolder() / partsFolder / part.file) += prefabSuffix;
            thumbnails.push_back({part.label, QString(part.help) + "\nDrag it to the canvas.", file,
                                  prefabPicture(shell_, file, iconSize().width())});
        }
        setThumbnails(std::move(thumbnails));
    }

private:
    const Shell& shell_;
};

} // namespace

QWidget* makePartsPanel(const Shell& shell) {
    return new PartsPanel(shell);
}

} // namespace orb
