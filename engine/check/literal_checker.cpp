#include "engine/check/literal_checker.h"

#include "engine/model/values/text.h"
#include "engine/project/image_header.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/shared_layers.h"
#include "engine/xml/escape.h"

namespace orb {

namespace {

using Use = Literal::Use;

/// Tells whether an Element could have a Name when a script looks for it.
class PossibleNames {
public:
    PossibleNames(const World& world, const Assets& assets, const std::vector<Script>& scripts)
        : assets_(assets), isPart_(world.settings.isPrefab || isLayerFile(world)) {
        for (const ElementPtr& element : world.elements()) {
            if (!element->name.empty()) {
                own_.insert(element->name);
            }
        }
        for (const Script& script : scripts) {
            std::ranges::for_each(script.literals, [&](const Literal& literal) { note(literal); });
        }
    }

    bool has(const std::string& name, const Script& asker) {
        const auto starts = [&](const std::string& start) { return name.starts_with(start); };
        if (own_.contains(name) || spelled_.contains(name) || std::ranges::any_of(starts_, starts)) {
            return true;
        }
        const auto [known, isNew] = elsewhere_.try_emplace({name, asker.path});
        return known->second = isNew ? isElsewhere(name, asker.path) : known->second;
    }

    /// Returns the world's Name that is nearest to `name`, or blank if the world has no Names.
    std::string_view nearestTo(const std::string& name) const {
        return own_.empty() ? "" : nearestName(name, std::vector(own_.begin(), own_.end()));
    }

private:
    /// Whether the world is a shared Layer's file, read by itself.
    static bool isLayerFile(const World& world) {
        return world.settings.layers.size() == 1 && !world.settings.layers.front().file.empty();
    }

    /// A script may name an Element with any of its strings, or with text that starts with such a string.
    void note(const Literal& literal) {
        if (literal.use == Use::GivenName || literal.use == Use::Unknown) {
            const std::string start = literal.text.substr(0, literal.text.find('%'));
            const bool isStart = !start.empty() && (!literal.isWhole || start != literal.text);
            isStart ? starts_.insert(start) : spelled_.insert(literal.text);
        }
        if (const auto prefab =
                literal.text.ends_with(prefabSuffix) ? assets_.find(literal.text) : std::nullopt) {
            namedPrefabs_.insert(prefab->file);
        }
    }

    /// Whether `name` occurs in a prefab, which may be spawned, or in another world that runs `script`.
    bool isElsewhere(const std::string& name, const std::string& script) {
        if (files_.empty()) {
            files_.assign(namedPrefabs_.begin(), namedPrefabs_.end());
            if (isFile(assets_.root / projectFileName)) {
                std::ranges::copy(contentsOf(assets_.root), std::back_inserter(files_));
            }
        }
        std::string escaped;
        appendText(escaped, name);
        return std::ranges::any_of(files_, [&](const fs::path& file) {
            const std::string path = file.string();
            const bool isWorld = path.ends_with(worldSuffix) || path.ends_with(layerSuffix);
            const bool counts = path.ends_with(prefabSuffix) || (isWorld && (isPart_ || !script.empty()));
            // Most files are ruled out here, unparsed.
            if (!counts || readFile(file).value_or("").find(escaped) == std::string::npos) {
                return false;
            }
            const Reading reading =
                path.ends_with(layerSuffix) ? loadLayerFile(file, assets_) : loadWorld(file);
            return reading.world &&
                   std::ranges::any_of(reading.world->elements(),
                                       [&](const ElementPtr& each) { return each->name == name; }) &&
                   (!path.ends_with(worldSuffix) || isPart_ ||
                    scriptPathsOf(*reading.world, assets_).contains(script));
        });
    }

    const Assets& assets_;
    bool isPart_; ///< Whether the file plays only as a part of some world.
    std::set<std::string_view> own_;
    std::set<std::string> spelled_;
    std::set<std::string> starts_;
    std::set<fs::path> namedPrefabs_;
    std::vector<fs::path> files_;
    std::map<std::pair<std::string, std::string>, bool> elsewhere_;
};

/// A string that looks like a whole path counts as one, wherever it stands.
Use useOf(const Literal& literal) {
    const std::string& text = literal.text;
    if (literal.use != Use::Unknown || text.find('/') == std::string::npos || text.starts_with('/') ||
        text.find_first_of("%*^$\\:") != std::string::npos) {
        return literal.use;
    }
    return isSoundName(text)              ? Use::Sound
           : isImageName(text)            ? Use::Texture
           : text.ends_with(prefabSuffix) ? Use::Prefab
           : text.ends_with(worldSuffix)  ? Use::World
                                          : Use::Unknown;
}

/// Returns blank if `text` leads to a file, or is not a path.
std::string complaintAboutPath(Use use, const std::string& text, const Assets& assets) {
    if (use == Use::Module) {
        const Result<std::string> path = pathOfModule(assets, text);
        return path ? "" : path.error();
    }
    if (use == Use::Texture || use == Use::Sound) {
        return text.empty() || assets.find(text)
                   ? ""
                   : fmt::format("the {} {} is missing", use == Use::Sound ? "sound" : "image",
                                 inQuotes(text));
    }
    if (use != Use::Prefab && use != Use::World) {
        return "";
    }
    const std::optional<Asset> asset = assets.find(text);
    return asset && assets.holds(*asset)
               ? ""
               : fmt::format("the project has no {} {}", use == Use::Prefab ? "prefab" : "world",
                             inQuotes(text));
}

} // namespace

void checkLiterals(Problems& problems, const World& world, const Assets& assets,
                   const std::vector<Script>& scripts,
                   const std::function<Report(const Element&)>& reportOn) {
    std::optional<PossibleNames> names;
    std::map<std::tuple<Use, std::string, std::string>, std::string> complaints;
    const auto complaintAbout = [&](Use use, const std::string& text, const Script& script) -> std::string {
        if (use != Use::SoughtName) {
            return complaintAboutPath(use, text, assets);
        }
        if ((names ? *names : names.emplace(world, assets, scripts)).has(text, script)) {
            return "";
        }
        const std::string_view nearest = names->nearestTo(text);
        return fmt::format("no Element is named {}{}", inQuotes(text),
                           nearest.empty() ? "" : "; the nearest is " + inQuotes(nearest));
    };
    for (const Script& script : scripts) {
        for (const Literal& literal : script.literals | std::views::filter(&Literal::isWhole)) {
            const auto [known, isNew] = complaints.try_emplace({useOf(literal), literal.text, script.path});
            known->second = isNew ? complaintAbout(useOf(literal), literal.text, script) : known->second;
            if (known->second.empty()) {
                continue;
            }
            if (script.path.empty()) {
                const Event& event = world.at(script.element).events[script.event];
                reportOn(world.at(script.element))
                    .child("Event", script.event, event.codeLine > 0 ? event.codeLine + literal.line - 1 : 0)
                    .add(Severity::Warning, fmt::format("{}: {}", nameOf(event.kind), known->second));
            } else {
                problems.push_back({.severity = Severity::Warning,
                                    .line = literal.line,
                                    .message = known->second,
                                    .file = assets.find(script.path).value_or(Asset{}).file.string()});
            }
        }
    }
}

} // namespace orb
