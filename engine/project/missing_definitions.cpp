#include "engine/project/missing_definitions.h"

#include "engine/project/project.h"

namespace orb {
namespace {

/// Returns null unless `offered` has an entry of that name and `present` has none.
template <class Entry>
const Entry* findMissing(const std::vector<Entry>& offered, const std::vector<Entry>& present,
                         const std::string& name) {
    const auto found = std::ranges::find(offered, name, &Entry::name);
    const bool isPresent = std::ranges::find(present, name, &Entry::name) != present.end();
    return found == offered.end() || isPresent ? nullptr : &*found;
}

template <class Entry>
std::vector<Entry> followedBy(std::vector<Entry> entries, const std::vector<Entry>& added) {
    entries.insert(entries.end(), added.begin(), added.end());
    return entries;
}

template <class Record>
Result<> addToRegistry(const fs::path& root, std::string_view path, const std::vector<Record>& added) {
    if (added.empty()) {
        return {};
    }
    const std::optional<fs::path> file = findIgnoringCase(root, path);
    if (!file) {
        return makeFolders((root / path).parent_path()).and_then([&] {
            return writeFile(root / path, writeRegistryOf(added), Replacing::nothing());
        });
    }
    return readFile(*file).and_then([&](const std::string& before) -> Result<> {
        const std::optional<std::string> after = withEntries(before, added);
        if (!after) {
            return failure("{} has errors, so {} cannot be added to it", path, added.front().name);
        }
        return writeFile(*file, *after, Replacing::only(fingerprintOf(before)));
    });
}

} // namespace

MissingDefinitions::Definitions::Definitions(const Assets& assets)
    : registry(loadRegistry(assets)), classes(loadProjectFile(assets.root).value_or(ProjectFile{}).classes),
      actions(actionsOf(assets)) {
}

MissingDefinitions::MissingDefinitions(const Assets& from, const Assets& to, PathMap bring)
    : from_(from), to_(to), bring_(std::move(bring)), offered_(from), present_(to) {
}

template <class Record>
Record MissingDefinitions::withFileBrought(const Registered<Record>& entry, const fs::path& registry) {
    Record record = static_cast<const Record&>(entry);
    if (entry.found && !entry.found->isBuiltIn) {
        const fs::path brought = bring_(from_.pathTo(entry.found->file));
        record.file = brought.lexically_proximate(registry.parent_path()).generic_string();
    }
    return record;
}

ElementClass MissingDefinitions::withFilesBrought(ElementClass type) {
    for (ElementClass::Field& field : type.fields) {
        const auto bringIfFile = [&](std::string& text) { text = kindOfPath(text) ? bring_(text) : text; };
        if (auto* text = std::get_if<std::string>(&field.property.value)) {
            bringIfFile(*text);
        }
        std::ranges::for_each(field.choices, bringIfFile);
    }
    return type;
}

void MissingDefinitions::need(const std::string& name) {
    if (!seen_.insert(name).second) {
        return;
    }
    if (const ShaderEntry* shader = findMissing(offered_.registry.shaders, present_.registry.shaders, name)) {
        shaders_.push_back(withFileBrought(*shader, shaderRegistryPath));
    }
    if (const FontEntry* font = findMissing(offered_.registry.fonts, present_.registry.fonts, name)) {
        fonts_.push_back(withFileBrought(*font, fontRegistryPath));
    }
    if (const ElementClass* type = findMissing(offered_.classes, present_.classes, name)) {
        classes_.push_back(withFilesBrought(*type));
    }
    if (const InputAction* action = findMissing(offered_.actions, present_.actions, name)) {
        actions_.push_back(*action);
    }
}

void MissingDefinitions::needAllOf(const Element& element) {
    need(element.className);
    if (const auto* sprite = std::get_if<Sprite>(&element.data)) {
        need(sprite->shader);
        need(sprite->font);
    }
    for (const Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
        for (const ForeignAttribute& parameter : behaviour.markup.attributes) {
            need(parameter.value);
        }
    }
    for (const Wire& wire : allOfType<Wire>(element.attachments)) {
        need(wire.by);
        need(wire.input);
        need(wire.value);
    }
}

Result<> MissingDefinitions::add() const {
    return addToRegistry(to_.root, shaderRegistryPath, shaders_)
        .and_then([&] { return addToRegistry(to_.root, fontRegistryPath, fonts_); })
        .and_then([&] {
            return classes_.empty() ? Result<>()
                                    : setClasses(to_.root, followedBy(present_.classes, classes_));
        })
        .and_then([&] {
            return actions_.empty() ? Result<>()
                                    : setActions(to_.root, followedBy(present_.actions, actions_));
        });
}

} // namespace orb
