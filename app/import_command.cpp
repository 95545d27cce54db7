#include "app/console.h"
#include "engine/import/import.h"
#include "engine/model/values/text.h"
#include "engine/platform/process.h"
#include "engine/xml/world_writer.h"

#include <iostream>

namespace orb {
namespace {

Result<ImportOptions> importOptionsOf(const Arguments& arguments) {
    ImportOptions options{.level = arguments.level};
    for (std::size_t role = 0; role < layerRoleNames.size(); ++role) {
        for (const std::string& layer : arguments.layersByRole[role]) {
            if (options.roles.emplace(layer, static_cast<LayerRole>(role)).first->second !=
                static_cast<LayerRole>(role)) {
                return failure("the layer {} is given two roles", inQuotes(layer));
            }
        }
    }
    return options;
}

Result<std::string> bytesOfWorld(const World& world) {
    std::string bytes = writeWorld(world);
    return bytes.size() > largestFile ? failure("the world would be too large to open")
                                      : Result<std::string>(std::move(bytes));
}

/// Adds a file for each world, and a project file unless the folder is a project already.
Result<> addProjectFiles(Imported& imported, const Assets& project, const std::string& name) {
    std::set<std::string> taken;
    ProjectFile description{.name = findUnwritable(name) ? "" : name};
    for (const World& world : imported.worlds) {
        std::string path = "worlds/" + worldFileNameOf(world);
        while (!taken.insert(path).second) {
            path.insert(path.size() - worldSuffix.size(), "_");
        }
        Result<std::string> bytes = bytesOfWorld(world);
        if (!bytes) {
            return tl::unexpected(bytes.error());
        }
        if (!Replacing::only(fingerprintOf(*bytes)).allows(project.root / path)) {
            return failure("{} is there already, and differs. Remove it, or choose another folder", path);
        }
        description.start = description.start.empty() ? path : description.start;
        imported.files.push_back({project.root / path, std::move(*bytes)});
    }
    if (!isFile(project.root / projectFileName)) {
        imported.files.push_back({project.root / projectFileName, writeProjectFile(description)});
    }
    return {};
}

} // namespace

ExitStatus runImport(const Arguments& arguments) {
    const fs::path output = arguments.output;
    if (resolved(output) == resolved(arguments.file)) {
        return fail(arguments.output, "the output would replace the file that is being imported");
    }
    const Result<ImportOptions> options = importOptionsOf(arguments);
    if (!options) {
        fail("orbsmith", options.error());
        return WrongUsage;
    }
    const bool isLdtk = equalsIgnoringCase(fs::path(arguments.file).extension().string(), ".ldtk");
    const bool makesProject = isFolder(output) || (isLdtk && arguments.level.empty() &&
                                                   output.extension() != ".xml" && output != "-");
    const Assets destination{makesProject ? resolved(output) : rootFolderOf(output), builtInFolder()};
    Result<Imported> imported = importFile(arguments.file, destination, *options);
    if (!imported) {
        return fail(arguments.file, imported.error());
    }
    if (!makesProject && imported->worlds.size() > 1) {
        return fail(
            arguments.file,
            fmt::format("it has {} levels: choose one with --level, such as {}, or give a folder with -o",
                        imported->worlds.size(), inQuotes(imported->worlds.front().settings.name)));
    }
    for (const LayerChoice& choice : imported->choices) {
        std::cerr << arguments.file << ": note: " << describe(choice) << '\n';
    }
    for (const std::string& warning : imported->warnings) {
        std::cerr << arguments.file << ": warning: " << warning << '\n';
    }
    if (makesProject) {
        const Result<> done =
            addProjectFiles(*imported, destination, fs::path(arguments.file).stem().string()).and_then([&] {
                return writeImportedFiles(*imported);
            });
        return done ? Done : fail(arguments.output, done.error());
    }
    const Result<std::string> bytes = bytesOfWorld(imported->worlds.front());
    const Result<> written = bytes ? writeImportedFiles(*imported) : tl::unexpected(bytes.error());
    return written ? deliver(arguments.output, *bytes) : fail(arguments.file, written.error());
}

} // namespace orb
