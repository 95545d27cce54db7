#include "editor/core/commands/selecting.h"
#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/content/markers.h"
#include "editor/core/outline/outline_tree.h"
#include "editor/core/tools/picking.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/world/tree.h"

#include <QMenu>

namespace orb {

namespace {

void listSelectableKinds(Workspace& workspace, QMenu& menu) {
    const World& world = workspace.world();
    const auto add = [&](const std::string& text, const std::function<bool(const Element&)>& test) {
        menu.addAction(withoutMnemonics(toQString(text)), [&workspace, test] {
            workspace.current().tools.settle();
            selectWhere(workspace.current().tools.context(), test);
        });
    };
    add("Bodies", &Element::is<Body>);
    add("Static Shapes",
        [&world](const Element& item) { return item.is<Shape>() && !isMarker(world, item); });
    add("Sprites", &Element::is<Sprite>);
    add("TileMaps", &Element::is<TileMap>);
    add("Joints", &Element::is<Joint>);
    add("Markers", [&world](const Element& item) { return isMarker(world, item); });
    add("Prefabs", [](const Element& item) { return instanceIds.contains(item.recipe); });
    menu.addSeparator();
    for (const ElementClass& type : world.settings.classes ? *world.settings.classes : Classes()) {
        add(type.name, [name = type.name](const Element& item) { return item.className == name; });
    }
}

/// Lists the Elements under the pointer. Hovering over a line highlights its Element on the canvas.
void listUnderPointer(const Shell& shell, QMenu& menu) {
    constexpr std::size_t mostListed = 30;
    const World& world = shell.workspace.world();
    const Pointer pointer = shell.canvas.dropPointer();
    IdSet listed;
    const auto add = [&](const Element& element, const QString& indent) {
        if (listed.size() < mostListed && listed.insert(element.id).second) {
            QAction* action = menu.addAction(
                iconOf(world, element),
                indent + withoutMnemonics(toQString(captionOf(world, element)).simplified().left(60)),
                [&shell, id = element.id] { shell.workspace.document().select(Ids{id}); });
            QObject::connect(action, &QAction::hovered, action, [&shell, pointer, id = element.id] {
                Overlay overlay{.space = pointer.space};
                overlay.highlight(shell.workspace.world(), shell.workspace.world().at(id), pointer);
                shell.canvas.showDrop(overlay);
            });
        }
    };
    const std::vector<const Element*> hits = hitsAt(shell.workspace.current().tools.context(), pointer);
    for (const Element* hit : hits | std::views::take(mostListed)) {
        const Element& item = *itemOf(world, hit->id);
        add(item, {});
        for (const Element* part : hits) {
            if (isWithin(world, part->id, item.id)) {
                add(*part, "    ");
            }
        }
    }
    if (hits.empty()) {
        menu.addAction("Nothing is under the pointer")->setEnabled(false);
    }
    QObject::connect(
        &menu, &QMenu::aboutToHide, &shell.canvas, [&shell] { shell.canvas.showDrop(std::nullopt); },
        Qt::SingleShotConnection);
}

} // namespace

Menu selectMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    return {"&Select",
            {
                {.id = "selectAll",
                 .text = "Select All",
                 .keys = {"Ctrl+A"},
                 .run = [&] { selectAll(workspace.current().tools.context()); }},
                {.id = "cancel",
                 .text = "Deselect",
                 .keys = {"Esc"},
                 .help = "Cancels a drag, comes out of a Body or a Group, or selects nothing.",
                 .timing = Command::Timing::EditsDuringGesture,
                 .run =
                     [&] {
                         if (!shell.canvas.cancel()) {
                             backOut(workspace.document());
                         }
                     }},
                {.id = "invert",
                 .text = "Invert the Selection",
                 .keys = {"Ctrl+I"},
                 .run = [&] { invertSelection(workspace.current().tools.context()); }},
                {.id = "selectKind",
                 .text = "Select by Kind",
                 .startsGroup = true,
                 .fill = [&](QMenu& submenu) { listSelectableKinds(workspace, submenu); }},
                {.id = "selectSimilar",
                 .text = "Select Similar",
                 .help = "All of the same prefab or Class, or else of the same type and Material.",
                 .run = [&] { selectSimilar(workspace.current().tools.context()); },
                 .isEnabled = [&] { return !workspace.document().selection().ids.empty(); }},
                {.id = "search",
                 .text = "Select by Name or XPath…",
                 .keys = {"Ctrl+Shift+F"},
                 .run = [&] { shell.panels.focusSearch(); }},
                {.id = "underPointer",
                 .text = "Select Under the Pointer…",
                 .keys = {"Q"},
                 .help = "Lists all that is there.",
                 .isInContextMenu = true,
                 .run =
                     [&] {
                         QMenu& menu = makeTemporaryMenu(shell.canvas);
                         listUnderPointer(shell, menu);
                         closeWhenWorldChanges(menu, workspace);
                         menu.popup(QCursor::pos() + QPoint(16, 8));
                     }},
            }};
}

} // namespace orb
