#include "editor/core/inspect/world_sections.h"

#include "editor/core/inspect/element_rows.h"
#include "editor/core/inspect/event_rows.h"
#include "engine/model/camera.h"
#include "engine/model/placement.h"

namespace orb {

namespace {

/// `find` gives the record within any settings.
template <class Record, class Find>
std::vector<Row> recordRows(std::string_view scope, const Record& record, const Find& find) {
    std::vector<Row> rows;
    for (const Property<Record>& property : tableOf(record)) {
        if (property.topic == Topic::Hidden) {
            continue;
        }
        rows.push_back(makeRow(scope, property, property.get(record)));
        rows.back().revise = [&property, find](Transaction& edit, const Revision& revision) {
            Record& own = find(edit.settings());
            property.set(own, checked(property, revision(property.get(own))));
        };
    }
    return rows;
}

void renameMaterial(Transaction& edit, std::size_t index, const std::string& name) {
    std::vector<Material>& materials = edit.settings().physics.materials;
    const std::string old = materials[index].name;
    if (name != old &&
        (name.empty() || std::ranges::find(materials, name, &Material::name) != materials.end())) {
        Transaction::refuse("A Material needs a name that no other in this world has");
    }
    materials[index].name = name;
    if (old.empty() || findMaterial(edit.settings().physics, old) != nullptr) {
        return;
    }
    Ids users;
    for (const ElementPtr& element : edit.world().elements()) {
        if (element->is<Shape>() && element->as<Shape>().material == old) {
            users.push_back(element->id);
        }
    }
    for (const Id id : users) {
        edit.modify(id, [&](Element& shape) { shape.as<Shape>().material = name; });
    }
}

Section materialSection(const Material& material, std::size_t index) {
    const auto find = [index](WorldSettings& settings) -> Material& {
        return settings.physics.materials[index];
    };
    const std::string title = fmt::format("Material {}", index + 1);
    Section section{title, false, recordRows(title, material, find), "Remove Material"};
    Row& name = section.rows.front();
    name.revise = [=, info = name.info](Transaction& edit, const Revision& revision) {
        renameMaterial(edit, index,
                       std::get<std::string>(checked(info, revision(find(edit.settings()).name))));
    };
    section.actions.push_back({section.actionTitle, [index](Transaction& edit) {
                                   std::vector<Material>& materials = edit.settings().physics.materials;
                                   materials.erase(materials.begin() + static_cast<std::ptrdiff_t>(index));
                               }});
    return section;
}

void addMaterial(Transaction& edit) {
    PhysicsBlock& physics = edit.settings().physics;
    Material material{.name = "Material", .friction = 0.7, .elasticity = 0.3};
    for (int number = 2; findMaterial(physics, material.name) != nullptr; ++number) {
        material.name = fmt::format("Material{}", number);
    }
    physics.materials.push_back(std::move(material));
}

/// The first screen, and all that is on the camera's Layer.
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
            // Picking blank canvas gives the StaticBody, which here means none.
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
    Section rareOfPhysics{"Solver", true};
    if (const Layer* layer = settings.layerOf(space)) {
        std::vector<Row> rows = recordRows(
            "Layer", *layer, [space](WorldSettings& own) -> Layer& { return *own.layerOf(space); });
        if (!layer->isUnread()) {
            std::ranges::move(elementRows(world, {space}), std::back_inserter(rows));
        }
        sections.push_back(mainOf("Layer", std::move(rows), rareOfSpace));
    }
    Section camera{"Camera"};
    sections.push_back(mainOf(
        "World", recordRows("World", settings, [](WorldSettings& own) -> WorldSettings& { return own; }),
        camera));
    finishCamera(camera, world);
    sections.push_back(std::move(camera));
    sections.push_back(mainOf("Physics",
                              recordRows("Physics", settings.physics,
                                         [](WorldSettings& own) -> PhysicsBlock& { return own.physics; }),
                              rareOfPhysics));
    sections.back().actionTitle = "Add Material";
    sections.back().actions.push_back({"Add Material", addMaterial});
    for (std::size_t i = 0; i < settings.physics.materials.size(); ++i) {
        sections.push_back(materialSection(settings.physics.materials[i], i));
    }
    sections.push_back(std::move(rareOfPhysics));
    if (!rareOfSpace.rows.empty()) {
        sections.push_back(std::move(rareOfSpace));
        sections.push_back(eventSection(world.at(space)));
        sections.push_back(customSection(world, {space}));
    }
    return sections;
}

} // namespace orb
