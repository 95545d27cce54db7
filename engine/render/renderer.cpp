#include "engine/render/renderer.h"

#include "engine/render/device.h"
#include "engine/render/gl_context.h"
#include "engine/render/ink_painter.h"
#include "engine/render/pen.h"
#include "engine/render/sprite_painter.h"

namespace orb {

/// OpenGL objects are freed with the context.
struct Renderer::State {
    void makeCurrent() const {
        if (context) {
            context->makeCurrent();
        }
    }

    std::unique_ptr<GlContext> context; ///< Null when the Renderer uses a window's context.
    Device device;
    Texture stamps = uploadTexture(stampSheet());
    std::map<fs::path, GpuAssets> assetsByRoot; ///< By the root of their assets.
    ShapeFiller filler;
    DrawList list;
    bool isAnimated = false;
};

Result<std::unique_ptr<Renderer>> Renderer::create() {
    Result<std::unique_ptr<GlContext>> context = GlContext::create();
    if (!context) {
        return tl::unexpected(context.error());
    }
    return createInCurrentContext().map([&](std::unique_ptr<Renderer> renderer) {
        renderer->state_->context = std::move(*context);
        return renderer;
    });
}

Result<std::unique_ptr<Renderer>> Renderer::createInCurrentContext() {
    return Device::create().map([](const Device& device) {
        return std::unique_ptr<Renderer>(new Renderer(std::make_unique<State>(State{nullptr, device})));
    });
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {
}

Renderer::~Renderer() = default;

Result<QImage> Renderer::draw(const Scene& scene) {
    return paint(scene).and_then([&] { return state_->device.read(); });
}

Result<> Renderer::present(const Scene& scene, unsigned framebuffer) {
    return paint(scene).map([&] { state_->device.copyTo(framebuffer); });
}

Result<> Renderer::paint(const Scene& scene) {
    auto& [context, device, stamps, assetsByRoot, filler, list, isAnimated] = *state_;
    state_->makeCurrent();
    GpuAssets& gpuAssets = assetsByRoot.try_emplace(scene.assets.root, scene.assets).first->second;
    gpuAssets.startFrame();
    isAnimated = false;
    list.start(scene.size);
    for (const SceneLayer& layer : scene.layers) {
        list.setClip(layer.view.clip);
        if (!scene.hiddenKinds.contains(Kind::Sprite)) {
            isAnimated = paintSprites(scene, layer, gpuAssets, filler, list) || isAnimated;
        }
    }
    if (scene.ink) {
        list.setClip(Rect::between({}, scene.size));
        paintInk(scene, stamps, filler, list);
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
    state_->makeCurrent();
    for (auto& [root, gpuAssets] : state_->assetsByRoot) {
        gpuAssets.dropChanged();
    }
}

} // namespace orb
