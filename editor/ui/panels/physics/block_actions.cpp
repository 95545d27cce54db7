#include "editor/ui/panels/physics/block_actions.h"

#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/physics/materials.h"
#include "editor/core/operations/physics/shatter.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/text.h"

#include <QMenu>

namespace orb {

namespace {

Pending<Result<>> change(const Shell& shell, const std::string& label,
                         const Transaction::Operation& operation) {
    return shell.workspace.mayEdit() ? edit(shell.workspace.document(), label, operation)
                                     : Pending<Result<>>(failure(""));
}

void pickPieces(const Shell& shell, std::size_t fracture) {
    const auto toggle = [&shell, fracture](Id body) {
        change(shell, "Set Pieces", [=](Transaction& edit) {
            togglePiece(edit, fracture, body);
        }).then(shell.workspace, [&shell, fracture] { pickPieces(shell, fracture); });
    };
    shell.canvas.pickElement(true, toggle, "Click Bodies to add or remove Pieces · Esc: done");
}

void addConstraintTo(const Shell& shell, Ids bodies) {
    if (bodies.size() == 2) {
        change(shell, "Add Constraint",
               [=](Transaction& edit) { addConstraint(edit, bodies[0], bodies[1]); });
        return;
    }
    const auto take = [&shell, bodies](Id body) mutable {
        if (shell.workspace.world().at(body).is<Body>()) {
            bodies.push_back(body);
        }
        addConstraintTo(shell, bodies);
    };
    shell.canvas.pickElement(true, take,
                             bodies.empty() ? "Click the first Body · Esc: cancel"
                                            : "Click the other Body · Esc: cancel");
}

void addFractureTo(const Shell& shell, Id whole) {
    change(shell, "Add Fracture", [whole](Transaction& edit) {
        addFracture(edit, whole);
    }).then(shell.workspace, [&shell](const Result<>& added) {
        if (added) {
            pickPieces(shell, lineCount(shell.workspace.world(), BlockPage::Fractures) - 1);
        }
    });
}

} // namespace

void addEntry(const Shell& shell, BlockPage page) {
    if (!shell.workspace.mayEdit()) {
        return;
    }
    const World& world = shell.workspace.world();
    const Ids bodies = bodiesOf(world, rootsOf(world, shell.workspace.document().selection().ids));
    switch (page) {
    case BlockPage::Materials:
        change(shell, "Add Material", addMaterial);
        break;
    case BlockPage::Pairs:
        change(shell, "Add Pair", addPair);
        break;
    case BlockPage::Constraints:
        addConstraintTo(shell, bodies.size() == 2 ? bodies : Ids());
        break;
    case BlockPage::Fractures:
        shell.canvas.pickElement(
            true, [&shell](Id whole) { addFractureTo(shell, whole); },
            "Click the Body that breaks · Esc: cancel");
        break;
    case BlockPage::CollisionLayers:
        change(shell, "Name a Collision Layer", addCollisionLayer);
        break;
    }
}

void fillPiecesMenu(const Shell& shell, std::size_t fracture, QMenu& menu) {
    const World& world = shell.workspace.world();
    const Fracture& entry = world.settings.physics.fractures[fracture];
    menu.addAction("Pick on the Canvas", [&shell, fracture] { pickPieces(shell, fracture); });
    if (const Element* whole = world.soleBodyNamed(entry.body)) {
        const int count =
            entry.pieces.size() < 2 ? 8 : static_cast<int>(std::min<std::size_t>(entry.pieces.size(), 64));
        menu.addAction(QString("Shatter into %1").arg(count), [&shell, count, body = whole->id] {
            change(shell, "Shatter", [=](Transaction& edit) { shatter(edit, body, count); });
        });
    }
    QMenu* removing = menu.addMenu("Leave Out");
    removing->setEnabled(!entry.pieces.empty());
    for (std::size_t i = 0; i < entry.pieces.size(); ++i) {
        removing->addAction(withoutMnemonics(toQString(entry.pieces[i].body)), [&shell, fracture, i] {
            change(shell, "Set Pieces", [=](Transaction& edit) {
                std::vector<Piece>& pieces = edit.settings().physics.fractures[fracture].pieces;
                pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(i));
            });
        });
    }
}

} // namespace orb
