#include "editor/core/inspect/block_tables.h"

#include "editor/core/inspect/record_rows.h"
#include "editor/core/operations/elements/block.h"
#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/physics/materials.h"
#include "engine/model/mechanics/constraints.h"

namespace orb {

namespace {

bool isBuiltIn(const std::string& name) {
    return std::ranges::find(builtInMaterials(), name, &Material::name) != builtInMaterials().end();
}

/// The indices of the Materials that redefine no built-in one.
std::vector<std::size_t> addedMaterials(const PhysicsBlock& physics) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < physics.materials.size(); ++i) {
        if (physics.materials[i].markup.isFromRecipe) {
            continue;
        }
        if (!isBuiltIn(physics.materials[i].name) ||
            findMaterial(physics, physics.materials[i].name) != &physics.materials[i]) {
            indices.push_back(i);
        }
    }
    return indices;
}

void takePickedBodies(Row& row) {
    row.revise = [revise = row.revise, shown = row.value](Transaction& edit, const Revision& revision) {
        const Value given = revision(shown);
        const Id* body = std::get_if<Id>(&given);
        revise(edit, [name = body != nullptr ? Value(nameUniquely(edit, *body))
                                             : given](const Value& /*old*/) { return name; });
    };
}

template <auto list>
BlockLine lineOf(const World& world, std::size_t index) {
    const auto& entry = (world.settings.physics.*list)[index];
    const auto find = [index](Transaction& edit) -> auto& { return (edit.settings().physics.*list)[index]; };
    BlockLine line;
    for (Row& row : recordRows(fmt::format("{} {}", entry.tag, index + 1), entry, find)) {
        if (row.info.kind == ValueKind::BodyName) {
            takePickedBodies(row);
            std::ranges::copy(world.bodiesNamed(std::get<std::string>(row.value)),
                              std::back_inserter(line.bodies));
        }
        line.cells.emplace_back(std::move(row));
    }
    line.remove = [index](Transaction& edit) {
        auto& entries = edit.settings().physics.*list;
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(index));
    };
    return line;
}

BlockLine builtInLine(const PhysicsBlock& physics, const std::string& name) {
    BlockLine line;
    for (Row& row : recordRows(name, *findMaterial(physics, name),
                               [name](Transaction& edit) -> Material& { return ownMaterial(edit, name); })) {
        line.cells.emplace_back(std::move(row));
    }
    line.cells.front()->overriddenBy = "Being built in";
    if (const auto own = std::ranges::find(physics.materials, name, &Material::name);
        own != physics.materials.end()) {
        line.remove = [index = static_cast<std::size_t>(own - physics.materials.begin())](Transaction& edit) {
            removeMaterial(edit, index);
        };
    }
    return line;
}

BlockLine materialLine(const World& world, std::size_t place) {
    if (place < builtInMaterials().size()) {
        return builtInLine(world.settings.physics, builtInMaterials()[place].name);
    }
    const std::size_t index = addedMaterials(world.settings.physics)[place - builtInMaterials().size()];
    BlockLine line = lineOf<&PhysicsBlock::materials>(world, index);
    Row& name = *line.cells.front();
    name.revise = [index, info = name.info, old = name.value](Transaction& edit, const Revision& revision) {
        renameMaterial(edit, index, std::get<std::string>(checked(info, revision(old))));
    };
    line.remove = [index](Transaction& edit) { removeMaterial(edit, index); };
    return line;
}

/// Returns a Constraint's line. The properties that depend on its Type share three columns.
BlockLine constraintLine(const World& world, std::size_t index) {
    const Constraint& constraint = world.settings.physics.constraints[index];
    BlockLine line = lineOf<&PhysicsBlock::constraints>(world, index);
    std::erase_if(line.cells,
                  [&](const std::optional<Row>& cell) { return !constraint.uses(cell->info.name); });
    if (const std::optional<Element> element = jointFor(world, constraint)) {
        const auto& joint = element->as<Joint>();
        line.cells[4]->fallback =
            constraint.spans() ? Value(tidy(joint.restLength)) : Value(tidy(joint.pivot));
        line.cells[line.cells.size() - 2]->fallback = fittingMaxForce(world, joint.bodyA, joint.bodyB);
    }
    const std::size_t columns =
        blockTables()[static_cast<std::size_t>(BlockPage::Constraints)].columns.size();
    line.cells.insert(line.cells.end() - 2, columns - line.cells.size(), std::nullopt);
    return line;
}

BlockLine fractureLine(const World& world, std::size_t index) {
    BlockLine line = lineOf<&PhysicsBlock::fractures>(world, index);
    if (const Element* whole = world.soleBodyNamed(world.settings.physics.fractures[index].body);
        whole != nullptr && whole->is<Body>()) {
        line.cells[1]->fallback = std::min(whole->as<Body>().toughness, fittingToughness(world, *whole));
    }
    return line;
}

} // namespace

const std::vector<BlockTable>& blockTables() {
    static const std::vector<BlockTable> tables{
        {"Materials", "Add Material", "", {{"Name", 3}, {"Friction", 2}, {"Elasticity", 2}, {"Density", 2}}},
        {"Pairs",
         "Add Pair",
         "A Pair says what two Materials do when they meet, in place of the rule that combines their "
         "numbers.",
         {{"Material", 3}, {"Meets", 3}, {"Friction", 2}, {"Elasticity", 2}}},
        {"Constraints",
         "Add Constraint",
         "A Constraint joins two Bodies by their Names, whenever both exist. Add one, and click the two on "
         "the canvas.",
         {{"Name", 7},
          {"Type", 8},
          {"A", 11},
          {"B", 11},
          {"Length / Anchor", 11},
          {"Stiffness / Lower", 11},
          {"Damping / Upper", 11},
          {"Max Force", 13},
          {"Collide", 5}},
         780},
        {"Fractures",
         "Add Fracture",
         "A Fracture swaps a Body for its Pieces at a hard hit. Arrange > Shatter makes both for the "
         "selected Body.",
         {{"Body", 3}, {"Toughness", 3}, {"Material of the Pieces", 3}, {"Pieces", 4}}},
        {"Collision Layers",
         "Name a Layer",
         "Name a collision layer here, and the Inspector shows the name.",
         {{"Number", 1}, {"Name", 4}}},
    };
    return tables;
}

std::size_t lineCount(const World& world, BlockPage page) {
    const PhysicsBlock& physics = world.settings.physics;
    // Entries that prefabs bring come last, and are edited in the prefab.
    const auto own = [](const auto& entries) {
        return static_cast<std::size_t>(
            std::ranges::count_if(entries, [](const auto& entry) { return !entry.markup.isFromRecipe; }));
    };
    const std::array counts{builtInMaterials().size() + addedMaterials(physics).size(), physics.pairs.size(),
                            own(physics.constraints), own(physics.fractures), physics.collisionLayers.size()};
    return counts[static_cast<std::size_t>(page)];
}

BlockLine blockLine(const World& world, BlockPage page, std::size_t index) {
    constexpr std::array makers{materialLine, lineOf<&PhysicsBlock::pairs>, constraintLine, fractureLine,
                                lineOf<&PhysicsBlock::collisionLayers>};
    return makers[static_cast<std::size_t>(page)](world, index);
}

Section constraintSection(const World& world, std::size_t index) {
    BlockLine line = constraintLine(world, index);
    const auto remove = [index](Transaction& edit) { removeConstraint(edit, index); };
    Section section{
        .title = "Constraint", .actionTitle = "Remove", .actions = {{.label = "Remove", .run = remove}}};
    for (std::optional<Row>& cell : line.cells) {
        if (cell) {
            if (world.settings.physics.constraints[index].markup.isFromRecipe) {
                cell->overriddenBy = "its prefab";
            }
            section.rows.push_back(std::move(*cell));
        }
    }
    return section;
}

} // namespace orb
