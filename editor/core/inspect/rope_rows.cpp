#include "editor/core/inspect/rope_rows.h"

#include "editor/core/operations/elements/strengths.h"
#include "editor/core/operations/physics/rope.h"
#include "editor/core/outline/outline_tree.h"
#include "engine/model/recipes/rope_recipe.h"

namespace orb {

Section ropeSection(const World& world, const Rope& rope) {
    Section section{
        .title = "Rope",
        .actionTitle = "Unpack",
        .actions = {{.label = "Unpack", .run = [id = rope.id](Transaction& edit) { unpackRope(edit, id); }}}};
    const std::vector<Id> links = rope.partsOfKind(Kind::Body);
    const std::map<std::string_view, double> fallbacks{
        {"Thickness", lookOf(rope.kind).linkSize.y},
        {"LinkMass", lookOf(rope.kind).linkMass},
        {"MaxForce", fittingMaxForce(world, links[0], links[1])}};
    for (const Property<Rope>& property : tableOf(rope)) {
        if (property.topic == Topic::Hidden) {
            continue;
        }
        Row& row = section.rows.emplace_back(makeRow("Rope", property, property.get(rope)));
        if (const auto fallback = fallbacks.find(property.name); fallback != fallbacks.end()) {
            row.fallback = fallback->second;
        }
        row.revise = [&property, id = rope.id](Transaction& edit, const Revision& revision) {
            modifyRope(edit, id, [&](Rope& changed) {
                property.set(changed, checked(property, revision(property.get(changed))));
            });
        };
    }
    for (const auto& [name, body] :
         {std::pair("From Holds", rope.bodyA), std::pair("To Holds", rope.bodyB)}) {
        const PropertyInfo info{.name = name,
                                .help = "What this end is tied to. Drag the end to tie it elsewhere."};
        section.rows.push_back(
            makeRow("Rope", info, world.contains(body) ? titleOf(world.at(body)) : std::string("Nothing")));
        section.rows.back().isReadOnly = true;
    }
    return section;
}

} // namespace orb
