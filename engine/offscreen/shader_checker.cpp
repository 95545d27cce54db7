#include "engine/offscreen/shader_checker.h"

#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"
#include "engine/offscreen/gl_context.h"
#include "engine/project/registry.h"

namespace orb {

std::optional<ShaderError> ShaderChecker::errorIn(const std::string& source) {
    const auto [verdict, isNew] = verdicts_.try_emplace(source);
    if (const std::unique_ptr<GlContext> context = isNew ? GlContext::create().value_or(nullptr) : nullptr) {
        const auto program = linkSpriteProgram(source);
        verdict->second = program ? std::nullopt : std::optional(program.error());
    }
    return verdict->second;
}

Problems ShaderChecker::check(const World& world, const Assets& assets) {
    std::map<std::string, Id> firstUsers;
    forEachElement(world, [&](const Element& element) {
        if (element.is<Sprite>() && !element.as<Sprite>().shader.empty()) {
            firstUsers.try_emplace(element.as<Sprite>().shader, element.id);
        }
    });
    const Registry registry = firstUsers.empty() ? Registry() : loadRegistry(assets);

    Problems problems;
    for (const auto& [name, user] : firstUsers) {
        const ShaderEntry* entry = registry.shader(name);
        if (entry == nullptr || !entry->found || entry->found->isBuiltIn) {
            continue;
        }
        const Result<std::string> source = readFile(entry->found->file);
        if (const std::optional<ShaderError> error =
                source ? errorIn(*source) : ShaderError{0, source.error()}) {
            const std::string message =
                fmt::format("the Shader {} does not compile, so its Sprites draw without it: {}",
                            inQuotes(name), error->message);
            problems.push_back(
                {Severity::Warning, error->line, {}, message, user, entry->found->file.string()});
        }
    }
    return problems;
}

} // namespace orb
