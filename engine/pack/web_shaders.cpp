#include "engine/pack/web_shaders.h"

#include "engine/base/progress.h"
#include "engine/platform/child_process.h"
#include "engine/render/shader_text.h"

namespace orb {

namespace {

constexpr std::chrono::seconds translatorPatience{20};

/// A new folder among the system's temporary files, which goes with all that is in it.
class TemporaryFolder {
public:
    TemporaryFolder() { makeFolders(path_); }

    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    ~TemporaryFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    const fs::path& path() const { return path_; }

private:
    fs::path path_ = scratchNameFor(fs::temp_directory_path() / "shaders");
};

/// Khronos's own tools do the work, by way of SPIR-V. They get bare names, since on Windows they cannot open
/// every path.
Result<std::string> translated(const std::string& source) {
    const TemporaryFolder temporary;
    const fs::path& folder = temporary.path();
    return spriteFragmentText(source)
        .and_then([&](const std::string& text) {
            return writeScratchFile(folder / "a.frag", std::string(desktopGlslHeader) + text);
        })
        .and_then([&] {
            return runProgram({"glslangValidator", "-G", "--auto-map-locations", "--auto-map-bindings", "-o",
                               "a.spv", "a.frag"},
                              folder, translatorPatience);
        })
        .and_then([&](const std::string& /*log*/) {
            return runProgram({"spirv-cross", "--es", "--version", "300", "--output", "b.frag", "a.spv"},
                              folder, translatorPatience);
        })
        .and_then([&](const std::string& /*log*/) { return readFile(folder / "b.frag"); })
        .map([](std::string text) {
            std::erase(text, '\r'); // So that an export has the same bytes on Windows.
            return text;
        });
}

} // namespace

Result<> translateShadersForWeb(FileSet& game, Summary& summary) {
    const auto registry = game.find(std::string(shaderRegistryPath));
    if (registry == game.end()) {
        return {};
    }
    // With the tools known to work, any later failure is the shader's own.
    if (const Result<std::string> trial = translated("vec4 shade() { return vec4(1); }"); !trial) {
        return failure("shaders for the web need Debian's glslang-tools and spirv-cross: {}", trial.error());
    }
    Problems ignored;
    std::set<std::string> paths;
    for (const ShaderRecord& shader : readShaderRegistry(registry->second, ignored)) {
        paths.insert(
            (fs::path(shaderRegistryPath).parent_path() / shader.file).lexically_normal().generic_string());
    }
    ProgressScope progress(0.3, paths.size());
    for (const std::string& path : paths) {
        progress.next();
        describeProgress("Translating " + path);
        if (const auto file = game.find(path); file != game.end()) {
            const Result<std::string> text = translated(file->second);
            file->second = text.value_or("");
            if (!text) {
                summary.leftOut.push_back(
                    fmt::format("{}: it does not compile for the web, so its Sprites draw without it: {}",
                                path, firstErrorOf(text.error()).message));
            }
        }
    }
    return {};
}

} // namespace orb
