#pragma once

#include "engine/geometry/vec2.h"

#include <fmt/format.h>

#include <random>
#include <string>

namespace orb::test {

/// Makes platform levels for a Character who clears 150 px of height and 268 px of gap. A level is a row of
/// obstacles: gaps, steps, spikes, towers, lifts, and gates whose switch lies at a dead end.
class LevelMaker {
public:
    /// One obstacle of a level that is not `isBeatable` is beyond any player.
    LevelMaker(unsigned seed, bool isBeatable) : random_(seed) {
        constexpr int obstacles = 6;
        const int impossible = isBeatable ? -1 : between(1, obstacles - 1);
        ground(400);
        for (int i = 0; i < obstacles; ++i) {
            addObstacle(between(0, 5), i == impossible);
            ground(between(260, 400));
        }
        box(x_ - 80, y_ - 90, x_ - 40, y_, "Name='Goal' Sensor='true'", "<Behaviour Type='Goal'/>");
    }

    std::string xml() const {
        return fmt::format("<World CameraTarget='1000001'><Physics Gravity='0 "
                           "1500'/><Layer><WorldSpace><StaticBody>{}</StaticBody>"
                           "<Body ID='1000001' Position='100 579'><Behaviour Type='Character'/><Shape "
                           "Type='Polygon' Points='-12 -20, 12 -20, 12 20, -12 20'/></Body>"
                           "{}</WorldSpace></Layer></World>",
                           shapes_, bodies_);
    }

private:
    int between(int least, int most) {
        return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
    }

    void box(int left, int top, int right, int bottom, const std::string& attributes = {},
             const std::string& content = {}) {
        shapes_ +=
            fmt::format("<Shape Type='Polygon' Points='{0} {1}, {2} {1}, {2} {3}, {0} {3}' {4}>{5}</Shape>",
                        left, top, right, bottom, attributes, content);
    }

    void ground(int width) {
        box(x_, y_, x_ + width, 900);
        x_ += width;
    }

    void addObstacle(int kind, bool isImpossible) {
        if (kind == 0) {
            x_ += isImpossible ? 900 : between(150, 270);
        } else if (kind == 1) {
            y_ -= isImpossible ? 700 : between(60, 140);
        } else if (kind == 2) {
            const int width = isImpossible ? 900 : between(80, 190);
            box(x_, y_ - 14, x_ + width, y_, "Sensor='true'", "<Behaviour Type='Hazard'/>");
            ground(width);
        } else if (kind == 3) {
            for (int floor = 1; floor <= 4; ++floor) {
                box(x_ + floor % 2 * 260, y_ - 125 * floor, x_ + floor % 2 * 260 + 120,
                    y_ - 125 * floor + 16);
            }
            ground(400);
            y_ -= isImpossible ? 900 : 520;
        } else if (kind == 4) {
            bodies_ +=
                fmt::format("<Body Position='{} {}'><Behaviour Type='Mover' By='{} 0' Speed='170' "
                            "Wait='0.5'/><Shape Type='Polygon' Points='-60 0, 60 0, 60 16, -60 16'/></Body>",
                            x_ + 70, y_, isImpossible ? 200 : 560);
            x_ += isImpossible ? 1300 : 700;
        } else {
            const int gate = 2'500'000 + x_;
            const int height = isImpossible ? 900 : 250;
            box(x_ + 200, y_ - 125, x_ + 320, y_ - 110);
            box(x_, y_ - height, x_ + 120, y_ - height + 15);
            box(x_, y_ - height - 40, x_ + 30, y_ - height, "Sensor='true'",
                fmt::format("<Wire When='Enter' Do='Release' To='{}'/>", gate));
            box(x_ + 560, y_ - 1500, x_ + 600, y_, fmt::format("ID='{}'", gate));
            ground(600);
        }
    }

    std::mt19937 random_;
    std::string shapes_;
    std::string bodies_;
    int x_ = 0;
    int y_ = 600;
};

} // namespace orb::test
