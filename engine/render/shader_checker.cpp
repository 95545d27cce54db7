#include "engine/render/shader_checker.h"

#include "engine/model/text.h"
#include "engine/model/tree.h"
#include "engine/project/registry.h"
#include "engine/render/gl_context.h"

namespace orb {

Problems ShaderChecker::check(const World& world, const Assets& assets) {
    std::map<std::string, Id> firstUsers;
    forEachElement(world, [&](const Element& element) {
        if (element.is<Sprite>() && !element.as<Sprite>().shader.empty()) {
            firstUsers.try_emplace(element.as<Sprite>().shader, element.id);
        }
    });
    const Registry registry = firstUsers.empty() ? Registry() : loadRegistry(assets);
    std::unique_ptr<GlContext> context;
    Problems problems;
    for (const auto& [name, user] : firstUsers) {
        const ShaderEntry* entry = registry.shader(name);
        if (entry == nullptr || !entry->found || entry->found->isBuiltIn) {
            continue;
        }
        const Result<std::string> source = readFile(entry->found->file);
        if (source && !verdicts_.contains(*source)) {
            if (!context) {
                context = GlContext::create().value_or(nullptr);
            }
            if (!context) {
                break;
            }
            const auto program = linkSpriteProgram(*source);
            verdicts_[*source] = program ? std::nullopt : std::optional(program.error());
        }
        if (const std::optional<ShaderError> error =
                source ? verdicts_.at(*source) : ShaderError{0, source.error()}) {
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
