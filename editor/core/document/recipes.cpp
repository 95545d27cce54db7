#include "editor/core/document/recipes.h"

#include "engine/model/recipes/prefab.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

/// Rebuilds the recipes' entries in the physics block. A Material that an Instance brought is kept while any
/// Shape uses it.
void renewEntries(Transaction& edit) {
    PhysicsBlock& physics = edit.settings().physics;
    const std::vector<Material> before = physics.materials;
    renewRecipeEntries(edit.settings());
    bool hasKeptAny = false;
    for (Material material : before) {
        const auto usesIt = [&](const ElementPtr& element) {
            return isCollider(*element) && *materialOf(*element) == material.name;
        };
        if (findMaterial(physics, material.name) == nullptr &&
            std::ranges::any_of(edit.world().elements(), usesIt)) {
            material.markup = {};
            physics.materials.push_back(std::move(material));
            hasKeptAny = true;
        }
    }
    if (hasKeptAny) {
        renewRecipeEntries(edit.settings());
    }
}

/// Whether plain Shapes, Sprites and TileMaps can be put on a product. The Bodies of an Instance's prefab
/// take them.
bool canGainParts(const WorldSettings& settings, const Element& product) {
    const InstancePtr instance = product.is<Body>() ? findInstance(settings, product.recipe) : nullptr;
    return instance && instance->memberWith(product.id) != nullptr;
}

} // namespace

void placeRecipe(Transaction& edit, const Recipe& recipe, Id space) {
    const World& world = edit.world();
    for (Element& element : productsOf(recipe, RecipeSite::of(world, space))) {
        if (const Element* present = world.find(element.id); present == nullptr || *present != element) {
            edit.put(std::move(element));
        }
    }
    for (Layer& layer : edit.settings().layers) {
        if (layer.space != space) {
            layer.recipes.erase(idOf(recipe));
        }
    }
    Recipe& stored = edit.settings().layerOf(space)->recipes.try_emplace(idOf(recipe), recipe).first->second;
    if (!haveSameValues(stored, recipe)) {
        stored = recipe;
    }
}

Id spaceOfRecipe(const WorldSettings& settings, Id recipe) {
    const Layer* layer = layerOfRecipe(settings, recipe);
    ORB_EXPECT(layer != nullptr);
    return layer->space;
}

void reviseRecipe(Transaction& edit, Id recipe) {
    const World& world = edit.world();
    const Layer* layer = layerOfRecipe(world.settings, recipe);
    if (layer == nullptr) {
        return;
    }
    const Ids present = productsIn(world, layer->recipes.at(recipe));
    if (present.empty()) {
        edit.settings().layerOf(layer->space)->recipes.erase(recipe);
        return;
    }
    const Id space = spaceOf(world, present.front());
    const Result<Recipe> revised =
        revisedToMatch(layer->recipes.at(recipe), world, RecipeSite::of(world, space));
    if (!revised) {
        Transaction::refuse(revised.error());
    }
    placeRecipe(edit, *revised, space);
}

void reviseTouchedRecipes(Transaction& edit, const std::vector<Swap>& swaps) {
    const World& world = edit.world();
    std::set<Id> touched;
    std::map<Id, std::set<Id>> productIds; // Keyed by recipe.
    for (const Swap& swap : swaps) {
        if (swap.before) {
            touched.insert(swap.before->recipe);
        }
        if (!swap.after || swap.after->recipe == Id::None) {
            continue;
        }
        const Id recipe = swap.after->recipe;
        const auto [ids, isNew] = productIds.try_emplace(recipe);
        if (isNew && layerOfRecipe(world.settings, recipe) != nullptr) {
            ids->second = productIdsOf(*findRecipe(world.settings, recipe));
        }
        if (ids->second.contains(swap.id)) {
            touched.insert(recipe);
        } else {
            edit.modify(swap.id, detachFromRecipe);
        }
    }
    for (const Swap& swap : swaps) {
        const Element* parent = swap.after ? world.find(swap.after->parent) : nullptr;
        if (parent != nullptr && parent->recipe != Id::None && parent->recipe != world.at(swap.id).recipe &&
            !canGainParts(world.settings, *parent)) {
            Transaction::refuse(whyNothingCanBeAdded(*findRecipe(world.settings, parent->recipe)));
        }
    }
    for (const Id recipe : touched) {
        reviseRecipe(edit, recipe);
    }
    renewEntries(edit);
}

void detachFromRecipe(Element& element) {
    element.recipe = Id::None;
    element.markup.line = 0;
    for (Event& event : element.events) {
        event.codeFile.clear();
    }
}

} // namespace orb
