#include "engine/render/renderer.h"

#include "engine/render/device.h"
#include "engine/render/ink_painter.h"
#include "engine/render/pen.h"
#include "engine/render/sprite_painter.h"

namespace orb {

struct Renderer::State {
    Device device;
    std::optional<Texture> stamps;                                   ///< Made for the first ink.
    std::map<std::pair<fs::path, fs::path>, GpuAssets> assetsByRoot; ///< By the root and the built-in folder.
    ShapeFiller filler;
    DrawList list;
    bool isAnimated = false;
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    return Device::create().map([](const Device& device) {
        return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(State{device})));
    });
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {
}

Renderer::~Renderer() = default;

Result<Image> Renderer::draw(const Scene& scene) {
    return paint(scene).map([&] { return state_->device.read(); });
}

Result<> Renderer::present(const Scene& scene) {
    return paint(scene).map([&] { state_->device.copyToWindow(); });
}

Result<> Renderer::paint(const Scene& scene) {
    auto& [device, stamps, assetsByRoot, filler, list, isAnimated] = *state_;
    GpuAssets& gpuAssets =
        assetsByRoot.try_emplace({scene.assets.root, scene.assets.builtIn}, scene.assets).first->second;
    gpuAssets.startFrame();
    isAnimated = false;
    list.start(scene.size);
    for (const SceneLayer& layer : scene.layers) {
        list.setClip(layer.view.clip);
        isAnimated = paintSprites(scene, layer, gpuAssets, filler, list) || isAnimated;
    }
    if (scene.ink) {
        list.setClip(Rect::between({}, scene.size));
        if (!stamps) {
            stamps = uploadTexture(stampSheet());
        }
        paintInk(scene, *stamps, filler, list);
    }
    filler.endFrame();

    const std::array backdrops{Backdrop{Rect::between({}, scene.size), scene.surround},
                               Backdrop{scene.background, scene.world.settings.background}};
    return device.draw(scene.size, scene.seconds, backdrops, list);
}

bool Renderer::isAnimated() const {
    return state_->isAnimated;
}

void Renderer::dropChangedAssets() {
    for (auto& [root, gpuAssets] : state_->assetsByRoot) {
        gpuAssets.dropChanged();
    }
}

} // namespace orb
