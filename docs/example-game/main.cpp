// A game on Orbsmith's library and SDL: example-game DIR [SECONDS]. It draws no text and no shaders.

#include <SDL2/SDL.h>
#include <SDL2/SDL_image.h>
#include <orbsmith/game.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

namespace {

SDL_Color toSdl(const orbsmith::Color& color) {
    const auto byte = [](double part) { return static_cast<Uint8>(std::lround(part * 255)); };
    return {byte(color.red), byte(color.green), byte(color.blue), byte(color.alpha)};
}

SDL_FPoint toSdl(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

void draw(SDL_Renderer* renderer, orbsmith::Game& game) {
    static std::map<std::string, SDL_Texture*> textures;
    const SDL_Color background = toSdl(game.background());
    SDL_SetRenderDrawColor(renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(renderer);
    for (const orbsmith::Sprite& sprite : game.sprites(game.resolution())) {
        if (!sprite.texture.empty() && !textures.contains(sprite.texture)) {
            textures[sprite.texture] = IMG_LoadTexture(renderer, sprite.texture.c_str());
        }
        const auto& [left, top, right, bottom] = sprite.region;
        std::vector<SDL_Vertex> vertices;
        vertices.reserve(sprite.triangles.size());
        for (const auto& [position, texture] : sprite.triangles) {
            vertices.push_back({toSdl(position.x, position.y), toSdl(sprite.color),
                                toSdl(std::lerp(left, right, texture.x), std::lerp(top, bottom, texture.y))});
        }
        SDL_RenderGeometry(renderer, textures[sprite.texture], vertices.data(),
                           static_cast<int>(vertices.size()), nullptr, 0);
    }
    SDL_RenderPresent(renderer);
}

/// Returns false once the window has been closed.
bool sendInput(orbsmith::Game& game) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            game.setKey(SDL_GetKeyName(event.key.keysym.sym), event.type == SDL_KEYDOWN);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            game.setKey("MouseLeft", event.type == SDL_MOUSEBUTTONDOWN);
        } else if (event.type == SDL_MOUSEMOTION) {
            game.moveMouse({static_cast<double>(event.motion.x), static_cast<double>(event.motion.y)});
        } else if (event.type == SDL_QUIT) {
            return false;
        }
    }
    return true;
}

void play(orbsmith::Game& game, double lastSecond) {
    const int width = static_cast<int>(game.resolution().x);
    const int height = static_cast<int>(game.resolution().y);
    SDL_Window* window = SDL_CreateWindow("Example", 0, 0, width, height, SDL_WINDOW_RESIZABLE);
    SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_RenderSetLogicalSize(renderer, width, height);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    int bumps = 0;
    while (sendInput(game) && !game.hasQuit() && game.seconds() < lastSecond) {
        while (!game.hasQuit() && game.seconds() * 1000 < static_cast<double>(SDL_GetTicks64())) {
            game.step();
        }
        for (const orbsmith::Event& event : game.takeEvents()) {
            if (event.kind == orbsmith::Event::Kind::WorldStart) {
                game.watch(game.find("Player"));
            } else if (event.kind == orbsmith::Event::Kind::Collide) {
                ++bumps;
            } else if (!event.text.empty()) {
                std::cout << event.text << '\n';
            }
        }
        draw(renderer, game);
    }
    if (const auto pose = game.pose(game.find("Player"))) {
        std::cout << "The player had " << bumps << " bumps, and ended at x = " << pose->position.x << '\n';
    }
}

} // namespace

int main(int count, char** words) {
    try {
        orbsmith::Game game(count > 1 ? words[1] : ".");
        SDL_Init(SDL_INIT_VIDEO);
        play(game, count > 2 ? std::stod(words[2]) : INFINITY);
        SDL_Quit();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
