#include "editor/core/inspect/inspect.h"
#include "editor/core/tools/handles.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"

namespace orb::test {

namespace {

/// Does what a designer can do, in any order.
class Monkey : public Desk {
public:
    explicit Monkey(unsigned seed) : Desk(worldOfEveryType()), chance_(seed) {}

    void act() {
        options = {.tool = static_cast<ToolKind>(chance_.oneIn(2) ? 0 : chance_.below(9)),
                   .style = {.isDynamic = chance_.oneIn(2)},
                   .jointType = static_cast<JointType>(chance_.below(jointTypeNames.size())),
                   .withMotor = chance_.oneIn(2),
                   .snapsToGrid = chance_.oneIn(4)};
        document.constrainsPolygons = chance_.oneIn(2);
        plane = cameraSpaceOf(world());
        camera = chance_.in({-99, -99, 99, 99});
        if (chance_.oneIn(4)) {
            document.select(Ids{anyElement(), anyElement()});
        }
        const std::vector<std::function<void()>> deeds{
            [&] { drag(anyPoint(), anyPoint(), anyKeys()); },
            [&] { drag(anyPoint(), anyPoint(), anyKeys()); },
            [&] { drag(anyHandle(), anyPoint(), anyKeys()); },
            [&] { click(anyPoint(), anyKeys()); },
            [&] { doubleClick(anyPoint()); },
            [&] { interruptDrag(); },
            [&] { setAnyRow(); },
            [&] { deleteSelection(document); },
            [&] { shatterSelection(document, 3); },
            [&] { duplicateSelection(document); },
            [&] { nudgeSelection(document, {1, -32}); },
            [&] { flipSelection(document, chance_.oneIn(2) ? Vec2{-1, 1} : Vec2{1, -1}); },
            [&] { restackSelection(document, static_cast<Restack>(chance_.below(4))); },
            [&] {
                chance_.among(std::array{makeSelectionBody, makeSelectionStatic, centreSelectedGears,
                                         weighSelectedBodies})(document);
            },
            [&] { pasteXml(document, copySelection(document).value_or(""), anyPoint()); },
            [&] { moveSelectionToLayer(document, chance_.among(world().settings.layers).space); },
            [&] {
                edit(document, "", [&](Transaction& change) {
                    reparent(change, rootsOf(world(), document.selection().ids), anyElement());
                });
            },
            [&] { edit(document, "", [&](Transaction& change) { changeLayers(change); }); },
        };
        chance_.among(deeds)();
        tools.settle();
        tools.overlay(at(anyPoint()));
    }

private:
    Id anyElement() {
        return (*std::next(world().elements().begin(),
                           static_cast<std::ptrdiff_t>(chance_.below(world().size()))))
            ->id;
    }

    Vec2 anyPoint() {
        return chance_.oneIn(3) ? chance_.in({0, 0, 1280, 720})
                                : frameOf(world(), anyElement()).origin + chance_.in({-15, -15, 15, 15});
    }

    Keys anyKeys() { return {chance_.oneIn(5), chance_.oneIn(5), chance_.oneIn(5)}; }

    Vec2 anyHandle() {
        options.tool = ToolKind::Select;
        const std::vector<Handle> handles = handlesOf(document, {}).handles;
        return handles.empty() ? anyPoint() : chance_.among(handles).at;
    }

    void interruptDrag() {
        hold(anyHandle(), anyPoint(), anyKeys());
        chance_.oneIn(2) ? deleteSelection(document) : document.interrupt();
        tools.release(at(anyPoint()));
    }

    void setAnyRow() {
        const Section section =
            chance_.among(inspect(world(), document.selection(), document.activeSpace()).sections);
        edit(document, "", [&](Transaction& change) {
            if (!section.actions.empty() && (section.rows.empty() || chance_.oneIn(2))) {
                chance_.among(section.actions).run(change);
            } else if (const Row row = chance_.among(section.rows);
                       row.info.name != "Locked" && row.info.name != "Visible") {
                row.set(change, fitting(row.info, anotherValue(row.info, row.value, anyElement())));
            }
        });
    }

    void changeLayers(Transaction& change) {
        const Id space = chance_.among(world().settings.layers).space;
        if (chance_.oneIn(2)) {
            addLayer(change);
        } else if (chance_.oneIn(3)) {
            removeLayer(change, space);
        } else {
            moveLayer(change, space, chance_.below(3));
        }
    }

    Chance chance_;
};

void requireIndexIsRight(const Document& document) {
    std::size_t items = 0;
    for (const Layer& layer : document.world().settings.layers) {
        forEachItem(document.world(), layer.space, [&](const Element& item) {
            ++items;
            REQUIRE(document.index().boundsOf(item.id) == treeBounds(document.world(), item));
        });
    }
    REQUIRE(document.index().itemsIn(Rect::around({}, 1e13)).size() == items);
}

} // namespace

TEST_CASE("Random edits always give a file that opens and undo to the same bytes") {
    const unsigned seed = GENERATE(Catch::Generators::range(0U, 40U));
    CAPTURE(seed);
    Monkey monkey(seed);
    QUndoStack& history = monkey.document.history();
    std::vector<std::string> states{monkey.bytes()};
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        monkey.act();
        const std::string bytes = monkey.bytes();
        REQUIRE(history.count() - std::ssize(states) < 1);
        if (history.count() == std::ssize(states)) {
            states.push_back(bytes);
        }
        REQUIRE(bytes == states.back());
        REQUIRE(writeWorld(worldFrom(bytes)) == bytes);
        requireIndexIsRight(monkey.document);
    }
    CHECK(states.size() > 30);
    for (const bool isBackward : {true, false}) {
        while (isBackward ? history.canUndo() : history.canRedo()) {
            isBackward ? history.undo() : history.redo();
            REQUIRE(monkey.bytes() == states[static_cast<std::size_t>(history.index())]);
        }
        requireIndexIsRight(monkey.document);
    }
}

} // namespace orb::test
