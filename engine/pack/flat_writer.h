#pragma once

#include "engine/model/world/instance.h"
#include "engine/pack/flat_meshes.h"

namespace orb {

enum class FlatUnits {
    Pixels, ///< Y runs down, as in a world file. Only this form has the FixtureDefs, JointDefs and Meshes
            ///< that the loaders read.
    Metres, ///< Y runs up, so positive angles are anticlockwise.
};

struct FlatOptions {
    FlatUnits units = FlatUnits::Pixels;
    FlatFormat format = FlatFormat::Xml;
    ImageSizes sizeOf = [](const std::string& /*path*/) { return Vec2{}; };
    std::map<Id, std::vector<InstancePtr>>
        instances; ///< By their WorldSpace. A Game version has none of its own.
};

/// Writes a Game version as one file with every value spelled out. `world` must have no errors.
std::string writeFlatWorld(World world, const FlatOptions& options);

} // namespace orb
