#include "editor/core/document/body_names.h"

#include "engine/model/values/text.h"

namespace orb {

Result<> followRenames(World& world, const std::vector<Swap>& swaps) {
    std::unordered_map<std::string, int> gained; // The net change in the number of Bodies with each Name.
    std::unordered_map<std::string, std::string> renames;
    for (const Swap& swap : swaps) {
        if (swap.before) {
            --gained[swap.before->name];
        }
        if (swap.after) {
            ++gained[swap.after->name];
        }
        if (swap.before && swap.after && !swap.before->name.empty()) {
            renames.emplace(swap.before->name, swap.after->name);
        }
    }
    Result<> result;
    forEachBodyName(world.settings.physics, [&](std::string& name) {
        const auto renamed = renames.find(name);
        if (renamed == renames.end() || std::ssize(world.bodiesNamed(name)) - gained[name] != 1) {
            return;
        }
        if (world.bodiesNamed(renamed->second).size() != 1) {
            result = failure("A Constraint or a Fracture names {}, so it needs a Name that no other Body has",
                             inQuotes(name));
        }
        name = renamed->second;
    });
    return result;
}

} // namespace orb
