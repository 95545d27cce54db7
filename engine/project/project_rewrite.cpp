#include "engine/project/project_rewrite.h"

#include "engine/base/progress.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/platform/process.h"
#include "engine/project/lua_text.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/project/tileset_files.h"
#include "engine/xml/patch.h"

namespace orb {

namespace {

struct FileChange {
    fs::path file;
    std::string before;
    std::string after;
};

/// The files that can name a file, a Class or a property, as paths from the root.
std::vector<std::string> filesToRewrite(const fs::path& root) {
    const bool isProject = isFile(root / projectFileName);
    std::vector<std::string> paths;
    std::set<fs::path> seen;
    for (const fs::path& file : browsableContentsOf(root)) {
        std::string path = file.lexically_relative(root).generic_string();
        const bool counts = path == shaderRegistryPath || path == fontRegistryPath ||
                            path == projectFileName ||
                            (path.ends_with(worldSuffix) && (isProject || file.parent_path() == root)) ||
                            path.ends_with(layerSuffix) || path.ends_with(prefabSuffix) ||
                            path.ends_with(tilesetSuffix) || path.ends_with(".lua");
        if (counts && isFile(file) && seen.insert(resolved(file)).second) {
            paths.push_back(std::move(path));
        }
    }
    return paths;
}

/// Finds the Class of the Element that a tag stands for. A Member's Class may come from its prefab.
class ClassFinder {
public:
    explicit ClassFinder(const fs::path& root) : prefabs_(prefabsIn({root, builtInFolder()})) {}

    std::string classOf(const XmlTag& tag) const {
        if (const std::optional<std::string> own = tag.attribute("Class"); own || !tag.is("Member")) {
            return own.value_or("");
        }
        std::string path = tag.parent().attribute("File").value_or("");
        std::ranges::replace(path, '\\', '/');
        const std::shared_ptr<const Prefab> prefab = prefabs_(path);
        const double of = std::clamp(parseNumber(tag.attribute("Of").value_or("")).value_or(0), 0.0, 1e9);
        const Element* original =
            prefab->world ? prefab->world->find(static_cast<Id>(static_cast<int>(of))) : nullptr;
        return original != nullptr ? original->className : "";
    }

private:
    PrefabSource prefabs_;
};

class FileRenamer {
public:
    FileRenamer(const fs::path& root, const Renaming& renaming) : renaming_(renaming), classes_(root) {}

    /// Returns the file with the renames applied, or nothing if it should be XML but is not.
    std::optional<std::string> rename(const std::string& path, const std::string& bytes) {
        if (path.ends_with(".lua")) {
            return renameInCode(bytes);
        }
        const bool isRegistry = path == shaderRegistryPath || path == fontRegistryPath;
        return patchXml(bytes, [&](const XmlTag& tag) {
            isRegistry ? renameRegistered(tag, fs::path(path).parent_path()) : renameIn(tag);
        });
    }

    /// The new name of a property, if an Element would have two of that name.
    std::optional<std::string> clash;
    /// Old names of properties that scripts still read, from tables that may or may not be Properties.
    std::set<std::string> doubtful;

private:
    std::string renameInCode(const std::string& code) {
        std::string renamed = renaming_.code(code);
        const auto newNames = std::views::values(renaming_.scriptFields);
        for (const auto& [old, name] : renaming_.scriptFields) {
            if (old != name && readsKey(renamed, old) && std::ranges::find(newNames, old) == newNames.end()) {
                doubtful.insert(old);
            }
        }
        return renamed;
    }

    void renameRegistered(const XmlTag& tag, const fs::path& folder) const {
        tag.mapPath("File", [&](const std::string& file) {
            const PathMap& map = renaming_.paths;
            const std::string beside = (folder / file).lexically_normal().generic_string();
            return map(beside) != beside ? fs::path(map(beside)).lexically_relative(folder).generic_string()
                                         : map(file);
        });
    }

    void renameIn(const XmlTag& tag) {
        const std::vector<std::string> usual{"Texture", "File",  "Start",  "Tileset", "Image",
                                             "Sound",   "Music", "Prefab", "World"};
        if (tag.is("Behaviour")) {
            for (const std::string& name : tag.attributeNames()) {
                tag.mapPath(name, [&](const std::string& text) {
                    return kindOfPath(text) ? renaming_.paths(text) : text;
                });
            }
            tag.mapAttribute("Type", [&](const std::string& type) { return renaming_.behaviourOf(type); });
            return;
        }
        for (const std::string& name : usual) {
            tag.mapPath(name, renaming_.paths);
        }
        // A folder is told by its last slash.
        tag.mapPath("Path", [&](const std::string& path) {
            const std::string folder = renaming_.paths(path + '/');
            return folder != path + '/' ? folder.substr(0, folder.size() - 1) : renaming_.paths(path);
        });
        tag.mapAttribute("Class", [&](const std::string& name) { return renaming_.classOf(name); });
        if (tag.is("Event")) {
            tag.mapText([&](const std::string& code) { return renameInCode(code); });
        } else if (tag.is("Property")) {
            tag.mapAttribute("Value", renaming_.paths);
            tag.mapAttribute("Name", [&](const std::string& name) { return fieldOf(tag.parent(), name); });
        }
    }

    std::string fieldOf(const XmlTag& owner, const std::string& name) {
        const std::string className = renaming_.classes.empty() ? "" : classes_.classOf(owner);
        const std::string& renamed = renaming_.fieldOf(className, name);
        if (renamed != name && renaming_.fieldOf(className, renamed) == renamed &&
            owner.hasChild("Property", "Name", renamed)) {
            clash = renamed;
        }
        return renamed;
    }

    const Renaming& renaming_;
    ClassFinder classes_;
};

Result<> writeAll(const std::vector<FileChange>& changes) {
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const auto& [file, before, after] = changes[i];
        if (const Result<> written = writeFile(file, after, Replacing::only(fingerprintOf(before)));
            !written) {
            for (const FileChange& done : std::span(changes).first(i)) {
                writeFile(done.file, done.before, Replacing::only(fingerprintOf(done.after)));
            }
            return failure("{}: {}", file.filename().string(), written.error());
        }
    }
    return {};
}

/// A script does not say whose property it reads. So scripts follow a rename only if every property of that
/// name, in any Class and on any Element, gets the same new name. Returns the old names that fail this test.
std::set<std::string> chooseScriptFields(const fs::path& root, const Classes& before, Renaming& renaming) {
    std::map<std::string, std::set<std::string>> outcomes;
    const auto note = [&](const std::string& className, const std::string& field) {
        outcomes[field].insert(renaming.fieldOf(className, field));
    };
    for (const ElementClass& type : before) {
        std::ranges::for_each(type.fields, [&](const auto& field) { note(type.name, field.property.name); });
    }
    const ClassFinder classes(root);
    for (const std::string& path : filesToRewrite(root)) {
        patchXml(path.ends_with(".lua") ? "" : readFile(root / path).value_or(""), [&](const XmlTag& tag) {
            if (tag.is("Property") && !tag.parent().is("Class")) {
                note(classes.classOf(tag.parent()), tag.attribute("Name").value_or(""));
            }
        });
    }
    std::set<std::string> ambiguous;
    for (const auto& [field, names] : outcomes) {
        names.size() > 1 ? void(ambiguous.insert(field))
                         : void(renaming.scriptFields[field] = *names.begin());
    }
    return ambiguous;
}

} // namespace

Result<ProjectRewrite>
rewriteProject(const fs::path& root, Renaming renaming,
               const std::function<Result<std::string>(const std::string&)>& projectText) {
    ProjectRewrite result{std::move(renaming)};
    FileRenamer renamer(root, result.renaming);
    std::vector<FileChange> changes;
    const auto paths = filesToRewrite(root);
    ProgressScope progress(1, paths.size());
    for (const std::string& path : paths) {
        progress.next();
        const Result<std::string> before = readFile(root / path);
        const Result<std::string> given =
            path == projectFileName && projectText ? before.and_then(projectText) : before;
        if (!given) {
            return failure("{}: {}", path, given.error());
        }
        std::optional<std::string> after = renamer.rename(path, *given);
        if (renamer.clash) {
            return failure("{}: an Element there already has a property {} of its own", path,
                           inQuotes(*renamer.clash));
        }
        for (const std::string& old : std::exchange(renamer.doubtful, {})) {
            result.manualFixes.push_back(
                fmt::format("{} still says {}, which may mean it", path, inQuotes(old)));
        }
        if (!after) {
            result.manualFixes.push_back(path + " could not be read");
        } else if (*after != *before) {
            changes.push_back({root / path, *before, std::move(*after)});
            result.rewritten.push_back(root / path);
        }
    }
    passPointOfNoReturn();
    return writeAll(changes).map([&] { return std::move(result); });
}

Result<ProjectRewrite> changeClasses(const fs::path& root, const Classes& seen, const Classes& classes,
                                     std::map<std::string, ClassRename> renames) {
    Renaming renaming{.classes = std::move(renames)};
    const std::set<std::string> ambiguous =
        renaming.classes.empty() ? std::set<std::string>() : chooseScriptFields(root, seen, renaming);
    const auto projectText = [&](const std::string& before) -> Result<std::string> {
        const auto old = readProjectFile(before);
        if (old && !areAlike(old->classes, seen)) {
            return failure("something else has changed its Classes");
        }
        std::string after = old ? withClasses(before, classes) : before;
        const auto checked = readProjectFile(after);
        return checked ? Result<std::string>(std::move(after)) : tl::unexpected(checked.error().message);
    };
    return rewriteProject(root, std::move(renaming), projectText).map([&](ProjectRewrite done) {
        for (const std::string& field : ambiguous) {
            done.manualFixes.push_back(
                fmt::format("scripts still say {}, since other Elements have that too", inQuotes(field)));
        }
        return done;
    });
}

bool areAlike(const Classes& one, const Classes& other) {
    return writeProjectFile({.classes = one}) == writeProjectFile({.classes = other});
}

} // namespace orb
