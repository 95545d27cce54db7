#include "editor/core/inspect/world_sections.h"

#include "editor/core/inspect/custom_rows.h"
#include "editor/core/inspect/element_rows.h"
#include "editor/core/inspect/event_rows.h"
#include "editor/core/inspect/record_rows.h"
#include "engine/model/placement/camera.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

/// Sets the CameraBounds to enclose the first screen and everything on the camera's Layer.
void boundCamera(Transaction& edit) {
    const World& world = edit.world();
    Rect box = screenOf(world, cameraOf(world));
    if (const Element* space = world.find(cameraSpaceOf(world))) {
        box.include(treeBounds(world, *space));
    }
    edit.settings().cameraBounds =
        Rect::between(limits::clamped({std::floor(box.left), std::floor(box.top)}),
                      limits::clamped({std::ceil(box.right), std::ceil(box.bottom)}));
}

void finishCamera(Section& section, const World& world) {
    for (Row& row : section.rows) {
        if (row.info.kind == ValueKind::Box) {
            row.fallback = screenOf(world, cameraOf(world));
        } else if (row.info.kind == ValueKind::Reference) {
            // Picking blank canvas gives the StaticBody, which here means no target.
            row.revise = [](Transaction& edit, const Revision& revision) {
                const Element* target =
                    edit.world().find(std::get<Id>(revision(edit.settings().cameraTarget)));
                edit.settings().cameraTarget =
                    target != nullptr && target->is<Body>() ? target->id : Id::None;
            };
        }
    }
    if (!world.settings.cameraBounds && world.settings.cameraTarget != Id::None) {
        section.actionTitle = "Bound It to the Level";
        section.actions.push_back({"Set Camera Bounds", boundCamera});
    }
}

/// Moves the rows that are not of the main topic to `rare`.
Section mainOf(std::string title, std::vector<Row> rows, Section& rare) {
    Section section{std::move(title)};
    for (Row& row : rows) {
        (row.info.topic == Topic::Main ? section : rare).rows.push_back(std::move(row));
    }
    return section;
}

} // namespace

std::vector<Section> worldSections(const World& world, Id space) {
    const WorldSettings& settings = world.settings;
    std::vector<Section> sections;
    Section rareOfSpace{"WorldSpace", true};
    Section rareOfPhysics{"Rules and Solver", true};
    if (const Layer* layer = settings.layerOf(space)) {
        std::vector<Row> rows = recordRows("Layer", *layer, [space](Transaction& edit) -> Layer& {
            return *edit.settings().layerOf(space);
        });
        if (!layer->isUnread()) {
            std::ranges::move(elementRows(world, {space}), std::back_inserter(rows));
        }
        sections.push_back(mainOf("Layer", std::move(rows), rareOfSpace));
    }
    Section camera{"Camera"};
    sections.push_back(mainOf(
        "World",
        recordRows("World", settings, [](Transaction& edit) -> WorldSettings& { return edit.settings(); }),
        camera));
    Section streaming{"Streaming", settings.actionRange == 0};
    const auto moved = std::ranges::stable_partition(
        camera.rows, [](const Row& row) { return row.info.topic == Topic::Camera; });
    std::ranges::move(moved, std::back_inserter(streaming.rows));
    camera.rows.erase(moved.begin(), moved.end());
    finishCamera(camera, world);
    sections.push_back(std::move(camera));
    sections.push_back(
        mainOf("Physics",
               recordRows("Physics", settings.physics,
                          [](Transaction& edit) -> PhysicsBlock& { return edit.settings().physics; }),
               rareOfPhysics));
    sections.push_back(std::move(streaming));
    sections.push_back(std::move(rareOfPhysics));
    if (!rareOfSpace.rows.empty()) {
        sections.push_back(std::move(rareOfSpace));
        sections.push_back(eventSection(world.at(space)));
        sections.push_back(customSection(world, {space}));
    }
    return sections;
}

} // namespace orb
