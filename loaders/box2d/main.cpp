// Plays the first level, and drives its vehicles with the arrow keys. Run it in the export's folder. This
// file is yours: an export leaves it alone once you change it.
#include "orbsmith/level.h"

#include <SDL.h>
#include <SDL_image.h>

#include <iostream>

namespace {

using namespace orbsmith::flat;

SDL_Color colorOf(const std::array<float, 4>& color) {
    const auto byte = [&](std::size_t i) { return static_cast<Uint8>(std::lround(255 * color[i])); };
    return {byte(0), byte(1), byte(2), byte(3)};
}

class Painter {
public:
    explicit Painter(SDL_Renderer* renderer) : renderer_(renderer) {}

    void paint(const Level& level) {
        const SDL_Color background = colorOf(level.data()["Background"]);
        SDL_SetRenderDrawColor(renderer_, background.r, background.g, background.b, 255);
        SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
        SDL_RenderClear(renderer_);
        for (const Layer& layer : level.layers()) {
            for (const View& view : level.viewsOf(layer)) {
                for (const Picture& picture : layer.pictures()) {
                    if (picture.thing->isShown()) {
                        paint(picture, view);
                    }
                }
            }
        }
        SDL_RenderPresent(renderer_);
    }

private:
    void paint(const Picture& picture, const View& view) {
        vertices_.clear();
        for (const auto& [position, texel] : picture.vertices) {
            const b2Vec2 point = view.origin + view.zoom * picture.thing->toLayer(position);
            vertices_.push_back({{point.x, point.y}, colorOf(picture.color), {texel.x, texel.y}});
        }
        const auto [entry, isNew] = textures_.try_emplace(picture.texture);
        if (isNew && !picture.texture.empty()) {
            entry->second = IMG_LoadTexture(renderer_, picture.texture.c_str());
        }
        if (entry->second != nullptr) {
            SDL_SetTextureScaleMode(entry->second,
                                    picture.isSmooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
            SDL_SetTextureBlendMode(entry->second, picture.blending == "Add"        ? SDL_BLENDMODE_ADD
                                                   : picture.blending == "Multiply" ? SDL_BLENDMODE_MUL
                                                                                    : SDL_BLENDMODE_BLEND);
        }
        SDL_RenderGeometry(renderer_, entry->second, vertices_.data(), static_cast<int>(vertices_.size()),
                           nullptr, 0);
    }

    SDL_Renderer* renderer_;
    std::map<std::string, SDL_Texture*> textures_;
    std::vector<SDL_Vertex> vertices_;
};

void driveVehicles(Level& level, float throttle) {
    for (Thing* thing : level.things()) {
        for (const char* end : {"BodyA", "BodyB"}) {
            if (const Thing* body = level.get(thing->data.value(end, 0));
                body != nullptr && body->behaviour("Driver") != nullptr) {
                thing->drive(throttle);
            }
        }
    }
}

void play() {
    Level level(readJson(readJson("levels.json").at(0).get<std::string>()));
    const std::array<int, 2> size = level.data()["Resolution"];
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(size[0], size[1], SDL_WINDOW_RESIZABLE, &window, &renderer) != 0) {
        throw std::runtime_error(SDL_GetError());
    }
    SDL_SetWindowTitle(window, level.data().value("Name", "").c_str());
    SDL_RenderSetLogicalSize(renderer, size[0], size[1]);
    Painter painter(renderer);
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    for (Uint64 before = SDL_GetTicks64(); !SDL_QuitRequested();) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
        driveVehicles(level, static_cast<float>(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]));
        const Uint64 now = SDL_GetTicks64();
        level.advance(static_cast<float>(now - std::exchange(before, now)) / 1000);
        painter.paint(level);
    }
    SDL_Quit();
}

} // namespace

int main(int /*count*/, char** /*words*/) {
    try {
        play();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
