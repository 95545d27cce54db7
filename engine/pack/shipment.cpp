#include "engine/pack/shipment.h"

#include "engine/model/text.h"
#include "engine/project/project.h"

namespace orb {

namespace {

/// A folder stands for all the files in it.
std::vector<fs::path> includedFiles(const ProjectFile& project, const Assets& assets, Problems& problems) {
    std::vector<fs::path> files;
    for (std::size_t i = 0; i < project.includes.size(); ++i) {
        const Include& include = project.includes[i];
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

    /// The start world first.
    std::vector<fs::path> listWorlds(const fs::path& source) {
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
            return {};
        }
        shipment_.name = project->name;
        shipment_.classes = project->classes;
        std::vector<fs::path> worlds{*start};
        Problems problems;
        std::vector<fs::path> others = includedFiles(*project, assets, problems);
        note(projectFile, std::move(problems));
        if (isWhole) {
            std::ranges::copy(worldsIn(assets.root), std::back_inserter(others));
        }
        std::set<fs::path> seen{resolved(*start), resolved(projectFile)};
        for (const fs::path& file : others) {
            if (!seen.insert(resolved(file)).second) {
                continue;
            }
            if (file.string().ends_with(worldSuffix)) {
                worlds.push_back(file);
            } else {
                shipment_.includes.push_back(assets.pathTo(file));
            }
        }
        return worlds;
    }

    void add(const fs::path& file, Reading reading) {
        note(file, std::move(reading.problems));
        if (reading.world && errors_ == 0) {
            const fs::path& root = shipment_.assets.root;
            shipment_.name = shipment_.name.empty() ? reading.world->settings.name : shipment_.name;
            const fs::path path =
                pathWithin(root, file).value_or(pathWithin(root, resolved(file)).value_or(file.filename()));
            shipment_.worlds.push_back({path, std::move(*reading.world)});
        }
    }

    Gathering finish() {
        if (errors_ > 0) {
            return {failure("{} must be mended first", counted(errors_, "error")), std::move(problems_)};
        }
        return {std::move(shipment_), std::move(problems_)};
    }

private:
    void note(const fs::path& file, Problems problems) {
        errors_ +=
            static_cast<std::size_t>(std::ranges::count(problems, Severity::Error, &Problem::severity));
        if (!problems.empty()) {
            problems_.push_back({file, std::move(problems)});
        }
    }

    Shipment shipment_;
    std::vector<FileProblems> problems_;
    std::size_t errors_ = 0;
};

} // namespace

Progress partOf(Progress whole, double first, double last) {
    return [whole = std::move(whole), first, last](double done, const std::string& doing) {
        return !whole || whole(first + (last - first) * done, doing);
    };
}

Gathering gatherShipment(const fs::path& source, const Assets& assets, const CheckedReader& read,
                         const Progress& progress) {
    if (!assets.root.empty() && isGameFolder(assets.root)) {
        return {failure("the source is itself a Game version: export from the Edit version")};
    }
    Gatherer gatherer(assets);
    const std::vector<fs::path> files = gatherer.listWorlds(source);
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (!progress(static_cast<double>(i) / static_cast<double>(files.size()),
                      "Checking " + files[i].filename().string())) {
            return {failure("it was cancelled")};
        }
        gatherer.add(files[i], read(files[i]));
    }
    return gatherer.finish();
}

} // namespace orb
