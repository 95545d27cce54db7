#include "editor/core/play/live_changes.h"

#include "editor/core/inspect/row.h"
#include "editor/core/outline/outline_tree.h"
#include "engine/model/values/value_text.h"

namespace orb {

namespace {

std::string subjectOf(const World& world, const Tweak& tweak) {
    if (tweak.isOfElement()) {
        const Element& element = world.at(tweak.target);
        const Element& holder =
            element.name.empty() && element.is<Shape>() && world.at(element.parent).is<Body>()
                ? world.at(element.parent)
                : element;
        return captionOf(world, holder) + (tweak.scope == Tweak::Scope::Attached ? " · " + tweak.owner : "");
    }
    if (tweak.scope == Tweak::Scope::Layer) {
        return "Layer " + world.settings.layerOf(tweak.target)->name;
    }
    return tweak.owner.empty() ? "World" : tweak.owner;
}

std::optional<std::vector<Tweak>> tweaksOf(const Edit& edit) {
    std::optional<std::vector<Tweak>> all =
        edit.settingsAfter ? tweaksBetween(*edit.settingsBefore, *edit.settingsAfter) : std::vector<Tweak>();
    for (const Swap& swap : edit.swaps) {
        const std::optional<std::vector<Tweak>> more =
            all && swap.before && swap.after ? tweaksBetween(*swap.before, *swap.after) : std::nullopt;
        if (!more) {
            return std::nullopt;
        }
        all->insert(all->end(), more->begin(), more->end());
    }
    return all;
}

} // namespace

void LiveChanges::add(const std::vector<Tweak>& tweaks) {
    using Key = std::tuple<Tweak::Scope, Id, std::string, std::string>;
    std::set<Key> replaced;
    for (const Tweak& tweak : tweaks) {
        replaced.emplace(tweak.scope, tweak.target, tweak.owner, tweak.property);
    }
    std::erase_if(tweaks_, [&](const Tweak& old) {
        return replaced.contains({old.scope, old.target, old.owner, old.property});
    });
    tweaks_.insert(tweaks_.end(), tweaks.begin(), tweaks.end());
}

std::vector<LiveChanges::Line> LiveChanges::linesFor(const World& world) const {
    std::vector<Line> lines;
    for (const Tweak& tweak : tweaks_) {
        const std::optional<TweakedProperty> present = propertyUnder(world, tweak);
        if (!present || present->value == tweak.value ||
            (!present->info.isOptional && present->value.index() != tweak.value.index())) {
            continue;
        }
        const auto spelled = [&](const Value& value) {
            constexpr std::size_t longest = 40;
            const std::string text = spellOverride(present->info, value);
            return text.size() > longest ? "…" : text.empty() ? "none" : text;
        };
        const std::string label = tweak.scope == Tweak::Scope::Custom ? tweak.owner
                                  : present->info.label.empty()       ? labelOf(tweak.property)
                                                                      : std::string(present->info.label);
        lines.push_back({tweak, fmt::format("{} · {}: {} → {}", subjectOf(world, tweak), label,
                                            spelled(present->value), spelled(tweak.value))});
    }
    return lines;
}

Result<LiveAttempt> attemptLive(const Snapshot& start, const LiveAttempt* last,
                                const Transaction::Operation& operation) {
    return Transaction::run(start, operation).and_then([&](Change change) -> Result<LiveAttempt> {
        std::optional<std::vector<Tweak>> tweaks =
            tweaksOf(last != nullptr ? editBetween(last->world, change.world, {last->edit, change.edit})
                                     : *change.edit);
        const auto isFixedInRun = [&](const Tweak& tweak) {
            const std::optional<TweakedProperty> property =
                tweak.isOfElement() ? std::nullopt : propertyUnder(change.world, tweak);
            return property && property->info.isFixedInRun;
        };
        if (!tweaks || std::ranges::any_of(*tweaks, isFixedInRun)) {
            return failure(
                "Only values can change in a run, and not its step or its scale. Stop playing (F5) for that");
        }
        return LiveAttempt{std::move(change.world), change.edit, std::move(*tweaks)};
    });
}

} // namespace orb
