#pragma once

#include "editor/core/inspect/inspect.h"
#include "editor/core/operations/elements/groups.h"
#include "editor/core/operations/geometry/reshape.h"
#include "editor/core/operations/layout/layout.h"
#include "editor/core/operations/prefabs/prefabs.h"
#include "editor/core/tools/handles.h"
#include "engine/platform/process.h"
#include "engine/project/prefabs.h"
#include "engine/xml/world_reader.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"

namespace orb::test {

/// With the built-in prefabs. Fails the test if it does not open.
inline World withPrefabs(const std::string& xml) {
    Reading reading = readWorld(xml, prefabsIn({{}, builtInFolder()}));
    INFO((reading.world ? "" : describe(reading.problems.front(), "it")));
    REQUIRE(reading.world);
    return std::move(*reading.world);
}

/// Does what a designer can do, in any order.
class Monkey : public Desk {
public:
    explicit Monkey(unsigned seed, World start = worldOfEveryType())
        : Desk(withCoarseGrid(std::move(start))), chance_(seed) {}

    void act() {
        options = {.tool = chance_.oneIn(2) ? "Select" : chance_.among(toolTable).name,
                   .style = {.isDynamic = chance_.oneIn(2)},
                   .jointType = static_cast<JointType>(chance_.below(jointTypeNames.size())),
                   .withMotor = chance_.oneIn(2),
                   .marksPaths = chance_.oneIn(2),
                   .stroke = static_cast<Stroke>(chance_.below(strokeNames.size())),
                   .tileMode = static_cast<TileMode>(chance_.below(7)),
                   .snapsToGrid = chance_.oneIn(4),
                   .snapsToGuides = chance_.oneIn(2)};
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
            [&] { placeAnyPrefab(); },
            [&] { onSelection([&](Transaction& change, const Ids& roots) { rework(change, roots); }); },
            [&] { onSelection([&](Transaction& change, const Ids& roots) { rework(change, roots); }); },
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
            [&] { pasteXml(document, copySelection(document).value().value_or(""), anyPoint()); },
            [&] { moveSelectionToLayer(document, chance_.among(world().settings.layers).space); },
            [&] {
                edit(document, "", [&](Transaction& change) {
                    reparent(change, rootsOf(change.world(), change.selectionAtStart().ids),
                             anyElementOf(change.world()));
                });
            },
            [&] { edit(document, "", [&](Transaction& change) { changeLayers(change); }); },
        };
        chance_.among(deeds)();
        tools.settle();
        tools.overlay(at(anyPoint()));
    }

private:
    static World withCoarseGrid(World world) {
        world.settings.gridSize = 128;
        return world;
    }

    Id anyElement() { return anyElementOf(world()); }

    Id anyElementOf(const World& among) {
        return (*std::next(among.elements().begin(),
                           static_cast<std::ptrdiff_t>(chance_.below(among.size()))))
            ->id;
    }

    Vec2 anyPoint() {
        return chance_.oneIn(3) ? chance_.in({0, 0, 1280, 720})
                                : frameOf(world(), anyElement()).origin + chance_.in({-15, -15, 15, 15});
    }

    Keys anyKeys() { return {chance_.oneIn(5), chance_.oneIn(5), chance_.oneIn(5)}; }

    Vec2 anyHandle() {
        options.tool = "Select";
        const std::vector<Handle> handles = handlesOf(document, {}).handles;
        return handles.empty() ? anyPoint() : chance_.among(handles).at;
    }

    void interruptDrag() {
        hold(anyHandle(), anyPoint(), anyKeys());
        chance_.oneIn(2) ? deleteSelection(document) : document.interrupt();
        tools.release(at(anyPoint()));
    }

    void placeAnyPrefab() {
        const std::string path =
            fmt::format("prefabs/{}.prefab.xml", chance_.among(std::array{"car", "see-saw"}));
        const Vec2 point = anyPoint();
        edit(document, "", [&](Transaction& change) { change.select(placePrefab(change, path, point)); });
    }

    void rework(Transaction& change, const Ids& roots) {
        const Ids instances = instancesOf(change.world(), roots);
        const std::vector<std::function<void()>> deeds{
            [&] { change.select(group(change, roots)); },
            [&] { ungroup(change, roots); },
            [&] { align(change, roots, static_cast<Side>(chance_.below(6))); },
            [&] { repeatInRing(change, roots, 2, {300, 290}, true); },
            [&] { combineShapes(change, roots, static_cast<Boolean>(chance_.below(3))); },
            [&] { roundCorners(change, roots, 9); },
            [&] { toggleGrass(change, roots); },
            [&] { std::ranges::for_each(instances, [&](Id id) { unpack(change, id); }); },
        };
        chance_.among(deeds)();
    }

    void setAnyRow() {
        const Section section =
            chance_.among(inspect(world(), document.selection(), document.activeSpace()).sections);
        edit(document, "", [&](Transaction& change) {
            if (!section.actions.empty() && (section.rows.empty() || chance_.oneIn(2))) {
                if (const Section::Action action = chance_.among(section.actions); action.run) {
                    action.run(change);
                }
            } else if (const Row row = chance_.among(section.rows); row.revert) {
                row.revert(change);
            } else if (row.info.name != "Locked" && row.info.name != "Visible") {
                if (!row.isReadOnly) {
                    row.set(change, fitting(row.info,
                                            anotherValue(row.info, row.value, anyElementOf(change.world()))));
                }
            }
        });
    }

    void changeLayers(Transaction& change) {
        const Id space = chance_.among(change.world().settings.layers).space;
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

} // namespace orb::test
