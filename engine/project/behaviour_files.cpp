#include "engine/project/behaviour_files.h"

#include "engine/model/values/value_text.h"
#include "engine/project/behaviour_declaration.h"
#include "engine/project/project.h"
#include "engine/project/scripts.h"

namespace orb {
namespace {

BehaviourType loadBehaviour(const Assets& assets, const std::string& name) {
    const bool isPlainName = !name.empty() && name.find_first_of("/\\") == std::string::npos;
    const Result<Asset> asset = isPlainName ? findScript(assets, pathOfBehaviour(name)) : failure("");
    if (!asset) {
        return {.name = name};
    }
    const Result<std::string> code = readFile(asset->file);
    BehaviourType type = code ? readDeclaration(*code) : BehaviourType{.fault = code.error()};
    type.name = asset->file.stem().string();
    type.file = asset->file.string();
    type.fingerprint = fingerprintOf(code.value_or(""));
    return type;
}

std::vector<std::string> listBehaviours(const Assets& assets) {
    std::set<std::string> names;
    for (const fs::path& top : {assets.root, assets.builtIn}) {
        const fs::path folder = top / behaviourFolder;
        for (const fs::path& file : top.empty() ? std::vector<fs::path>() : browsableContentsOf(folder)) {
            if (file.extension() == ".lua" && file.parent_path() == folder) {
                names.insert(file.stem().string());
            }
        }
    }
    return {names.begin(), names.end()};
}

void respell(Behaviour& behaviour, const BehaviourType& type) {
    behaviour.type = type.isRead() ? type.name : behaviour.type;
    for (auto& [name, text] : behaviour.markup.attributes) {
        const Parameter* parameter = findInAnyCase(type.parameters, name);
        if (const Result<Value> value =
                parameter != nullptr ? parseParameter(*parameter, text) : failure("")) {
            name = parameter->name;
            text = spellParameter(*parameter, *value);
        }
    }
}

} // namespace

std::string pathOfBehaviour(std::string_view type) {
    return fmt::format("{}/{}.lua", behaviourFolder, type);
}

std::shared_ptr<const BehaviourTypes> behavioursIn(const Assets& assets) {
    return std::make_shared<const BehaviourTypes>(
        [assets](const std::string& name) { return loadBehaviour(assets, name); },
        [assets] { return listBehaviours(assets); });
}

void respellParameters(World& world) {
    mapElements(world,
                [types = world.settings.behaviours](const Element& original) -> std::optional<Element> {
                    if (original.attachments.empty() || original.recipe != Id::None) {
                        return std::nullopt;
                    }
                    Element element = original;
                    for (Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
                        respell(behaviour, behaviourType(types.get(), behaviour.type));
                    }
                    return element == original ? std::nullopt : std::optional(std::move(element));
                });
}

Result<fs::path> createBehaviour(const Assets& assets, const std::string& type) {
    constexpr std::string_view draft = R"lua(local Behaviour = orb.behaviour{
  help = "Turns round and round.",
  on = "Body",
  {"Speed", 90, unit = "°/s", help = "How fast it turns."},
}

function Behaviour:OnUpdate()
  self.Element.AngularVelocity = self.Speed
end

return Behaviour
)lua";
    const fs::path file = assets.root / pathOfBehaviour(type);
    return makeFolders(file.parent_path())
        .and_then([&] { return writeFile(file, draft, Replacing::nothing()); })
        .map([&] { return fs::path(file); });
}

} // namespace orb
