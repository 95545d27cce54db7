#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

/// The plain values of Orbsmith's library. Units are pixels, kilograms, seconds and degrees. Y runs down,
/// and positive angles turn clockwise. Later releases add fields and enumerators only at the end.
namespace orbsmith {

/// An Element's ID, as in the world's file. 0 is none.
using Id = int;

struct Vec2 {
    double x = 0;
    double y = 0;
};

struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

/// Each part runs from 0 to 1. Not premultiplied.
struct Color {
    double red = 1;
    double green = 1;
    double blue = 1;
    double alpha = 1;
};

struct Pose {
    Vec2 position;
    double angle = 0;
    Vec2 velocity;
    double angularVelocity = 0;
};

/// A property's value. An ID comes as a number, and a choice or a list as it is spelled in a file.
/// `std::monostate` is for one that is unset or does not exist.
using Value = std::variant<std::monostate, bool, double, Vec2, Color, std::string>;

/// One Area of one Layer.
struct Area {
    Id space = 0; ///< The Layer's WorldSpace.
    int x = 0;
    int y = 0;

    auto operator<=>(const Area&) const = default;
};

struct Vertex {
    Vec2 position; ///< In the picture.
    Vec2 texture;  ///< 0 to 1 covers the region once. Past that it repeats.
};

enum class Blending { Alpha, Add, Subtract, Multiply, Screen };

/// One thing to draw, already placed, cut to its Shape, flipped and tiled. Each tile of a TileMap is one.
struct Sprite {
    Id id = 0;
    std::vector<Vertex> triangles; ///< Three vertices for each.
    Box clip;                      ///< Its Layer's viewport, in the picture.
    Color color;                   ///< Multiplies the texture. The Layer's Opacity is in it.
    std::string texture;           ///< The image's file. Blank for none, or if it is missing.
    Box region;                    ///< The part of the image that shows now, as fractions of the whole.
    bool isSmooth = true;
    Blending blending = Blending::Alpha;
    std::string shader; ///< Its name in the registry, or blank.
    std::string text;
    std::string font; ///< Its name in the registry.
    Color textColor;
    Vec2 textPosition;  ///< In the picture.
    Vec2 textAlignment; ///< The point of the text, as fractions of its extent, that goes there.
};

struct Event {
    enum class Kind {
        WorldStart,  ///< `text` is its file. No earlier ID, Area or Box2D pointer holds.
        Collide,     ///< `element` and `other` are Shapes, one of which is watched.
        Separate,    ///< Likewise.
        LeaveBounds, ///< `element` is a Body.
        Break,       ///< `element` is a Body or a Joint, which is gone.
        AreaEnter,
        AreaLeave,
        Print, ///< A script has printed `text`.
        Error, ///< `text` names the file and the line. The game goes on, unless `hasQuit` says otherwise.
    };

    Kind kind = Kind::WorldStart;
    Id element = 0;
    Id other = 0;
    Vec2 point;
    Vec2 normal; ///< From `element` to `other`.
    double impulse = 0;
    Area area;
    std::string text;
    int tile = 0; ///< If `element` or `other` is a TileMap, the number of the tile that is touched.
    Vec2 cell;    ///< The column and the row of that tile.
};

/// A sound for your program to play.
struct Sound {
    std::string file; ///< The path of a wav, an ogg or an mp3.
    double volume = 1;
    double pitch = 1; ///< 2 is twice as fast.
    double pan = 0;   ///< From -1 at the left to 1 at the right.
    /// Tells a loop from the others for as long as it lasts. It is 0 for a sound that plays once.
    std::uint64_t loop = 0;
};

} // namespace orbsmith
