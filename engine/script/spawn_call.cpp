#include "engine/model/recipes/instantiation.h"
#include "engine/model/streaming/game_version.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/project/prefabs.h"
#include "engine/script/acts.h"
#include "engine/script/fields.h"

namespace orb::script {

namespace {

void addEntries(Stage& stage, const Instance& instance) {
    PhysicsBlock entries{.materials = stage.structure().settings.physics.materials};
    const std::size_t known = entries.materials.size();
    addEntriesOf(instance, entries);
    entries.materials.erase(entries.materials.begin(),
                            entries.materials.begin() + static_cast<std::ptrdiff_t>(known));
    forEachEntry(entries, [](auto& entry) { entry.markup = {}; });
    if (!entries.materials.empty()) {
        WorldSettings settings = stage.structure().settings;
        std::ranges::move(entries.materials, std::back_inserter(settings.physics.materials));
        orFail(stage.setSettings(std::move(settings)));
    }
    for (Constraint& constraint : entries.constraints) {
        stage.addConstraint(std::move(constraint), Id::None, Id::None);
    }
    for (Fracture& fracture : entries.fractures) {
        stage.addFracture(std::move(fracture));
    }
}

int spawn(lua_State* thread) {
    int index = 3;
    const Vec2 position = lua_isnoneornil(thread, index) ? Vec2{} : limits::clamped(takePoint(thread, index));
    const double angle = lua_isnoneornil(thread, index) ? 0 : std::fmod(numberAt(thread, index), 360);
    pushList(thread, spawnPrefab(thread, idAt(thread, 1), std::string(textAt(thread, 2)), position, angle));
    return 1;
}

} // namespace

std::vector<Id> spawnPrefab(lua_State* thread, Id space, const std::string& path, Vec2 position,
                            double angle) {
    Machine& machine = Machine::of(thread);
    Stage& stage = *machine.stage;
    const World& world = stage.structure();
    const Id ground = staticBodyOf(world, space);
    Instance instance{.file = path, .position = position, .angle = angle};
    instance.order = world.nextOrder(space);
    instance.groundOrder = world.nextOrder(ground);
    std::shared_ptr<const Prefab>& prefab = machine.prefabs[instance.file];
    if (!prefab || machine.setup.isEditing) {
        ReadFiles own;
        prefab = orFail((machine.setup.files ? *machine.setup.files : own)
                            .prefabAt(machine.setup.assets, path, world.settings.classes));
    }
    charge(thread, prefab->world->size() * sizeof(Element));
    bindPrefab(instance, prefab, world.settings.physics, [&](IdRange range) {
        return orFail(stage.newId(
            *std::ranges::find(allKinds, range.first, [](Kind kind) { return idRangeOf(kind).first; })));
    });
    instance.standIns.clear();
    std::vector<Element> members = Instantiation(instance, space, ground).elements();
    std::vector<Id> all(members.size());
    std::ranges::transform(members, all.begin(), &Element::id);
    std::ranges::stable_partition(members, [](const Element& member) { return !member.is<Joint>(); });
    for (Element& member : members) {
        const Id id = member.id;
        machine.put(std::move(member));
        machine.bindEvents(world.at(id));
        machine.admit(id);
    }
    addEntries(stage, instance);
    stage.linkBodies();
    for (const Id id : all) {
        machine.queue(id, EventKind::OnLoad);
    }
    std::erase_if(all, [&](Id id) { return itemOf(world, id)->id != id; });
    std::ranges::stable_partition(all, [&](Id id) { return world.at(id).is<Body>(); });
    return all;
}

std::vector<ApiCall> spawnCalls() {
    return {{"WorldSpace", "spawn", "prefab: string, position?: Vector, angle?: number", "List",
             "Adds a copy of a prefab's file. The list has its Bodies first, and then its Joints and static "
             "parts.",
             guarded<spawn>}};
}

} // namespace orb::script
