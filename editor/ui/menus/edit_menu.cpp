#include "editor/core/commands/selection_commands.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/menus/menus.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace orb {

namespace {

/// The clipboard format for the folder that the copied XML's paths are relative to.
const char* const rootFormat = "application/x-orbsmith-root";

Pending<bool> copy(Workspace& workspace) {
    return copySelection(workspace.document())
        .then(workspace,
              [&workspace, root = workspace.current().assets().root](const Result<std::string>& xml) {
                  if (xml) {
                      auto* data = new QMimeData;
                      data->setText(QString::fromStdString(*xml));
                      data->setData(rootFormat, QByteArray::fromStdString(root.string()));
                      QGuiApplication::clipboard()->setMimeData(data);
                  } else if (!wasCancelled(xml)) {
                      workspace.notify(xml.error());
                  }
                  return xml.has_value();
              });
}

void cut(Workspace& workspace) {
    Document& document = workspace.document();
    copy(workspace).then(document, [&document](bool isCopied) {
        if (isCopied) {
            const Selection& copied =
                document.selection(); // Any vertex is deselected, since whole Shapes were copied.
            document.select(Selection{.ids = copied.ids, .inside = copied.inside, .cells = copied.cells});
            deleteSelection(document);
        }
    });
}

void paste(Workspace& workspace, std::optional<Vec2> centre) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Assets& own = workspace.current().assets();
    const Assets source{data != nullptr && data->hasFormat(rootFormat)
                            ? fs::path(data->data(rootFormat).toStdString())
                            : own.root,
                        own.builtIn};
    std::string xml = data != nullptr ? data->text().toStdString() : "";
    if (centre && workspace.options().tool == "Tiles" &&
        takeTileBrushFrom(workspace.document(), xml, source)) {
        workspace.changeOptions([](Options& options) {
            options.tileMode = TileMode::Brush;
            options.scattersTiles = false;
        });
    } else {
        pasteXml(workspace.document(), std::move(xml), centre, source);
    }
}

/// Wraps `run` so that, in the middle of a gesture, the key steps back the gesture instead.
std::function<void()> unlessBusy(Workspace& workspace, void (*run)(Document&)) {
    return [&workspace, run] {
        if (workspace.current().tools.isBusy()) {
            workspace.current().tools.stepBack();
        } else if (workspace.document().isMidEdit()) {
            workspace.document().interrupt();
        } else {
            run(workspace.document());
        }
    };
}

} // namespace

Menu editMenu(const Shell& shell) {
    using Timing = Command::Timing;
    Workspace& workspace = shell.workspace;
    const auto hasSelection = [&] { return !workspace.document().selection().ids.empty(); };
    return {"&Edit",
            {
                {.id = "undo",
                 .text = "Undo",
                 .keys = {"Ctrl+Z"},
                 .timing = Timing::EditsDuringGesture,
                 .run = unlessBusy(workspace, [](Document& document) { document.undo(); }),
                 .liveText = [&] { return ("Undo " + workspace.document().history().undoText()).trimmed(); }},
                {.id = "redo",
                 .text = "Redo",
                 .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
                 .run = [&] { workspace.document().redo(); },
                 .isEnabled = [&] { return workspace.document().history().canRedo(); },
                 .liveText = [&] { return ("Redo " + workspace.document().history().redoText()).trimmed(); }},
                {.id = "cut",
                 .text = "Cut",
                 .keys = {"Ctrl+X"},
                 .startsGroup = true,
                 .isInContextMenu = true,
                 .run = [&] { cut(workspace); },
                 .isEnabled = hasSelection},
                {.id = "copy",
                 .text = "Copy",
                 .keys = {"Ctrl+C"},
                 .isInContextMenu = true,
                 .run = [&] { copy(workspace); },
                 .isEnabled = hasSelection},
                {.id = "paste",
                 .text = "Paste",
                 .keys = {"Ctrl+V"},
                 .help = "Pastes at the pointer.",
                 .isInContextMenu = true,
                 .run = [&] { paste(workspace, shell.canvas.dropPoint()); }},
                {.id = "pasteInPlace",
                 .text = "Paste in Place",
                 .keys = {"Ctrl+Shift+V"},
                 .run = [&] { paste(workspace, std::nullopt); }},
                {.id = "duplicate",
                 .text = "Duplicate",
                 .keys = {"Ctrl+D"},
                 .isInContextMenu = true,
                 .run = [&] { duplicateSelection(workspace.document()); },
                 .isEnabled = hasSelection},
                {.id = "delete",
                 .text = "Delete",
                 .keys = {"Del", "Backspace"},
                 .timing = Timing::EditsDuringGesture,
                 .isInContextMenu = true,
                 .run = unlessBusy(workspace, deleteSelection)},

            }};
}

} // namespace orb
