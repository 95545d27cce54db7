#pragma once

#include "engine/model/placement/sprite_layout.h"
#include "engine/project/assets.h"

#include <orbsmith/values.h>

namespace orb::library {

/// Turns a world into triangles for a host's own renderer.
class SpriteList {
public:
    explicit SpriteList(Assets assets) : assets_(std::move(assets)) {}

    std::vector<orbsmith::Sprite> of(const World& world, const std::vector<Puff>& puffs, Vec2 pictureSize,
                                     double seconds);

private:
    struct Image {
        std::string file;
        Vec2 size{1, 1};
    };

    void addTiles(std::vector<orbsmith::Sprite>& sprites, const World& world, const PlacedSprite& placed,
                  const Rect& clip, double seconds);
    orbsmith::Sprite describe(const PlacedSprite& placed, double seconds);
    void addParticles(std::vector<orbsmith::Sprite>& sprites, const Puff& puff, const Transform& toPicture,
                      double opacity, double seconds);
    const Image& imageAt(const std::string& path);

    Assets assets_;
    std::map<std::string, Image> images_;
};

} // namespace orb::library
