#include "engine/render/gpu_assets.h"

#include "engine/render/programs.h"

namespace orb {

namespace {

std::vector<FileStamp> stampsOf(const Assets& assets, const Registry& registry) {
    std::vector<FileStamp> stamps;
    std::ranges::transform(filesOf(assets, registry), std::back_inserter(stamps), FileStamp::of);
    return stamps;
}

} // namespace

void GpuAssets::startFrame() {
    textures_.startFrame();
    typesetter_.startFrame();
}

unsigned GpuAssets::program(const std::string& shader) {
    const auto [known, isNew] = programs_.try_emplace(shader, 0);
    if (const ShaderEntry* entry = isNew ? registry().shader(shader) : nullptr;
        entry != nullptr && entry->found) {
        known->second = linkSpriteProgram(readFile(entry->found->file).value_or("")).value_or(0);
    }
    return known->second;
}

void GpuAssets::dropChanged() {
    textures_.dropChanged();
    if (registry_ && stampsOf(assets_, loadRegistry(assets_)) != stamps_) {
        for (const auto& [name, program] : programs_) {
            deleteProgram(program);
        }
        programs_.clear();
        typesetter_.reload(assets_);
        registry_.reset();
    }
}

const Registry& GpuAssets::registry() {
    if (!registry_) {
        registry_ = loadRegistry(assets_);
        stamps_ = stampsOf(assets_, *registry_);
    }
    return *registry_;
}

} // namespace orb
