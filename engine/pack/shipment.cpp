#include "engine/pack/shipment.h"

#include "engine/base/progress.h"
#include "engine/model/values/text.h"
#include "engine/project/project.h"
#include "engine/project/scripts.h"

namespace orb {

namespace {

/// A folder stands for all the files in it.
std::vector<fs::path> includedFiles(const ProjectFile& project, const Assets& assets, Problems& problems) {
    std::vector<fs::path> files;
    for (std::size_t i = 0; i < project.includes.size(); ++i) {
        const ListedPath& include = project.includes[i];
        const fs::path given = resolved(assets.root / include.path);
        const auto report = [&](Severity severity, std::string_view what) {
            problems.push_back({severity, include.markup.line,
                                fmt::format("Project/Include[{}]/@Path", i + 1),
                                fmt::format("{} is {}", inQuotes(include.path), what)});
        };
        if (!pathWithin(assets.root, assets.root / include.path)) {
            report(Severity::Error, "outside the project");
        } else if (!include.path.empty() && isFolder(given)) {
            std::ranges::copy_if(contentsOf(assets.root / include.path), std::back_inserter(files), isFile);
        } else if (const std::optional<Asset> asset = assets.find(include.path)) {
            files.push_back(asset->file);
        } else {
            report(Severity::Warning, "missing, so it is not shipped");
        }
    }
    return files;
}

class Gatherer {
public:
    explicit Gatherer(const Assets& assets) : shipment_{.assets = assets} {}

    /// Puts the start world first among `worlds`.
    void listWorlds(const fs::path& source) {
        const Assets& assets = shipment_.assets;
        const fs::path projectFile = assets.root / projectFileName;
        const bool isWhole = !projectFolderOf(source).empty();
        const auto project = isWhole || (!assets.root.empty() && isFile(projectFile))
                                 ? loadProjectFile(assets.root)
                                 : ProjectFile{};
        const auto start =
            project.and_then([&](const ProjectFile& /*project*/) { return startWorldOf(source); });
        if (!start) {
            note(projectFile, {start.error()});
            return;
        }
        shipment_.name = project->name;
        shipment_.classes = project->classes;
        listExcluded(*project);
        const fs::path first =
            isWhole ? assets.root / start->lexically_relative(projectFolderOf(source)) : *start;
        worlds.push_back(isWhole ? first.lexically_normal() : first);
        seen_ = {locatedFile(first), projectFile};
        Problems problems;
        std::vector<fs::path> others = includedFiles(*project, assets, problems);
        note(projectFile, std::move(problems));
        if (isWhole) {
            std::ranges::copy(worldsIn(assets.root), std::back_inserter(others));
        }
        std::ranges::for_each(others, [&](const fs::path& file) { list(file); });
    }

    void add(const fs::path& file, Reading reading) {
        note(file, std::move(reading.problems));
        if (reading.world && errors_ == 0) {
            const fs::path& root = shipment_.assets.root;
            shipment_.name = shipment_.name.empty() ? reading.world->settings.name : shipment_.name;
            const fs::path path = pathWithin(root, locatedFile(file)).value_or(file.filename());
            listWorldsNamedIn(*reading.world);
            shipment_.worlds.push_back({path, std::move(*reading.world)});
        }
    }

    Gathering finish() {
        if (errors_ > 0) {
            return {failure("{} must be mended first", counted(errors_, "error")), std::move(problems_)};
        }
        return {std::move(shipment_), std::move(problems_)};
    }

    std::vector<fs::path> worlds; ///< Grows as more worlds are found.

private:
    void listExcluded(const ProjectFile& project) {
        const fs::path& root = shipment_.assets.root;
        Problems problems;
        for (std::size_t i = 0; i < project.excludes.size(); ++i) {
            const ListedPath& listed = project.excludes[i];
            const std::optional<fs::path> found = entryIgnoringCase(root, listed.path);
            if (found && !listed.path.empty()) {
                shipment_.excluded.push_back((*found / "").lexically_normal().parent_path());
            } else {
                problems.push_back({Severity::Warning, listed.markup.line,
                                    fmt::format("Project/Exclude[{}]/@Path", i + 1),
                                    fmt::format("there is no {} to exclude", inQuotes(listed.path))});
            }
        }
        note(root / projectFileName, std::move(problems));
    }

    void list(const fs::path& file) {
        if (shipment_.excludes(file) || !seen_.insert(file.lexically_normal()).second) {
            return;
        }
        if (file.string().ends_with(worldSuffix)) {
            worlds.push_back(file);
        } else {
            shipment_.includes.push_back(shipment_.assets.pathTo(file));
        }
    }

    void listWorldsNamedIn(const World& world) {
        const Assets& assets = shipment_.assets;
        const std::vector<Script> scripts = scriptsOf(world, assets);
        std::set<std::string> texts = scripts.empty() ? std::set<std::string>() : textPropertiesOf(world);
        for (const Script& script : scripts) {
            std::ranges::transform(script.literals, std::inserter(texts, texts.end()), &Literal::text);
        }
        for (const ElementPtr& element : world.elements()) {
            texts.merge(attachedPathsOf(*element));
        }
        for (const std::string& text : texts) {
            if (const std::optional<Asset> asset =
                    text.ends_with(worldSuffix) ? assets.find(text) : std::nullopt;
                asset && !asset->isBuiltIn && assets.holds(*asset)) {
                list(asset->file);
            }
        }
    }

    void note(const fs::path& file, Problems problems) {
        errors_ +=
            static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
        if (!problems.empty()) {
            problems_.push_back({file, std::move(problems)});
        }
    }

    Shipment shipment_;
    std::vector<FileProblems> problems_;
    std::set<fs::path> seen_;
    std::size_t errors_ = 0;
};

} // namespace

bool Shipment::excludes(const fs::path& file) const {
    return std::ranges::any_of(excluded,
                               [&](const fs::path& each) { return pathWithin(each, file).has_value(); });
}

Gathering gatherShipment(const fs::path& source, const Assets& assets, const CheckedReader& read) {
    if (!assets.root.empty() && isGameFolder(assets.root)) {
        return {failure("the source is itself a Game version: export from the Edit version")};
    }
    Gatherer gatherer(assets);
    gatherer.listWorlds(source);
    ProgressScope progress(0.35, gatherer.worlds.size()); // Writing the worlds takes the rest.
    for (std::size_t i = 0; i < gatherer.worlds.size(); ++i) {
        const fs::path file = gatherer.worlds[i];
        progress.next();
        describeProgress("Checking " + file.filename().string());
        gatherer.add(file, read(file));
    }
    return gatherer.finish();
}

} // namespace orb
