#include "editor/core/operations/physics/materials.h"

namespace orb {

namespace {

void modifyUsersOf(Transaction& edit, const std::string& material,
                   const std::function<void(Element&)>& change) {
    Ids users;
    for (const ElementPtr& element : edit.world().elements()) {
        if (isCollider(*element) && *materialOf(*element) == material) {
            users.push_back(element->id);
        }
    }
    for (const Id id : users) {
        edit.modify(id, change);
    }
}

void replaceInBlock(PhysicsBlock& physics, const std::string& old, const std::string& name) {
    const auto replace = [&](std::string& each) { each = each == old ? name : each; };
    for (Pair& pair : physics.pairs) {
        replace(pair.a);
        replace(pair.b);
    }
    for (Fracture& fracture : physics.fractures) {
        replace(fracture.material);
    }
}

} // namespace

void addMaterial(Transaction& edit) {
    PhysicsBlock& physics = edit.settings().physics;
    Material material{.name = "Material", .friction = 0.7, .elasticity = 0.3};
    for (int number = 2; findMaterial(physics, material.name) != nullptr; ++number) {
        material.name = fmt::format("Material {}", number);
    }
    physics.materials.push_back(std::move(material));
}

Material& ownMaterial(Transaction& edit, const std::string& name) {
    std::vector<Material>& materials = edit.settings().physics.materials;
    const auto own = std::ranges::find(materials, name, &Material::name);
    return own != materials.end() ? *own
                                  : materials.emplace_back(*findMaterial(edit.settings().physics, name));
}

void renameMaterial(Transaction& edit, std::size_t index, const std::string& name) {
    PhysicsBlock& physics = edit.settings().physics;
    const std::string old = physics.materials[index].name;
    if (name != old && (name.empty() || findMaterial(physics, name) != nullptr)) {
        Transaction::refuse("A Material needs a name that no other has");
    }
    physics.materials[index].name = name;
    if (!old.empty() && findMaterial(physics, old) == nullptr) {
        replaceInBlock(physics, old, name);
        modifyUsersOf(edit, old, [&](Element& user) { *materialOf(user) = name; });
    }
}

void removeMaterial(Transaction& edit, std::size_t index) {
    PhysicsBlock& physics = edit.settings().physics;
    const Material gone = physics.materials[index];
    physics.materials.erase(physics.materials.begin() + static_cast<std::ptrdiff_t>(index));
    if (gone.name.empty() || findMaterial(physics, gone.name) != nullptr) {
        return;
    }
    std::erase_if(physics.pairs,
                  [&](const Pair& pair) { return pair.a == gone.name || pair.b == gone.name; });
    replaceInBlock(physics, gone.name, {});
    modifyUsersOf(edit, gone.name, [&](Element& user) {
        materialOf(user)->clear();
        if (auto* shape = std::get_if<Shape>(&user.data)) {
            shape->friction = gone.friction.value_or(shape->friction);
            shape->elasticity = gone.elasticity.value_or(shape->elasticity);
        }
    });
}

void addPair(Transaction& edit) {
    PhysicsBlock& physics = edit.settings().physics;
    const std::vector<std::string_view> names = materialNames(physics);
    for (const std::string_view a : names | std::views::reverse) {
        for (const std::string_view b : names) {
            const auto isIt = [&](const Pair& pair) {
                return (pair.a == a && pair.b == b) || (pair.a == b && pair.b == a);
            };
            if (std::ranges::none_of(physics.pairs, isIt)) {
                physics.pairs.push_back({std::string(a), std::string(b)});
                return;
            }
        }
    }
    Transaction::refuse("Every two Materials have a Pair already");
}

void addCollisionLayer(Transaction& edit) {
    std::vector<CollisionLayer>& layers = edit.settings().physics.collisionLayers;
    for (int index = 1; index <= limits::collisionLayers; ++index) {
        if (std::ranges::find(layers, index, &CollisionLayer::index) == layers.end()) {
            layers.push_back({index, index == 1 ? "Default" : fmt::format("Layer {}", index)});
            return;
        }
    }
    Transaction::refuse(fmt::format("All {} collision layers have names", limits::collisionLayers));
}

} // namespace orb
