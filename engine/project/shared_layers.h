#pragma once

#include "engine/project/assets.h"
#include "engine/xml/world_reader.h"

/// Layers that are kept in files of their own, and used by several worlds.
namespace orb {

/// A Layer and its Elements, parents first.
struct LayerContent {
    Layer layer;
    std::vector<Element> elements; ///< Empty if the file could not be read; `layer.shared` says why.
};

/// Reads the file that `line` names, for a place in `host`. IDs that clash with any outside
/// `line`'s own WorldSpace are replaced.
LayerContent readSharedLayer(const World& host, const Layer& line, const Assets& assets);

/// Reads each shared Layer of a world. A missing or broken Layer stays as an empty stand-in.
void readSharedLayers(World& world, const Assets& assets);

/// The properties of a Layer that its file would hold, were it shared now.
std::shared_ptr<const SharedLayer> sharingOf(const Layer& layer, const fs::path& file);

/// A `*.layer.xml` by itself, as a world of that one Layer.
Reading loadLayerFile(const fs::path& file, const Assets& assets);

} // namespace orb
