#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/project/shared_layers.h"

namespace orb {

/// What is known of a shared Layer's file.
struct KnownFile {
    Fingerprint onDisk = noFile;  ///< Of the file, when it was last read or saved.
    Fingerprint written = noFile; ///< Of the Layer at that time, as a save would have written it.
};

using KnownFiles = std::map<fs::path, KnownFile>;

/// The files of a world's shared Layers. One is written only if its Layer was edited here, so that saving a
/// world never undoes what was done to the Layer through another. It holds copies, so a job may take it.
class SharedFiles {
public:
    SharedFiles(World world, Assets assets, KnownFiles knownFiles = {})
        : known(std::move(knownFiles)), world_(std::move(world)), assets_(std::move(assets)) {}

    /// A Layer as its file now has it.
    struct Reloaded {
        Layer layer;
        Edit edit;
    };

    const World& world() const { return world_; }

    std::vector<Layer> layers() const;
    fs::path fileOf(const Layer& layer) const;
    bool isEdited(const Layer& layer) const;
    bool isChangedOnDisk(const Layer& layer) const;

    /// The files of Layers that were edited here and have also changed on the disk.
    std::vector<fs::path> conflicts() const;

    /// Takes the Layer as it is now for what its file holds.
    void note(const Layer& layer);
    void noteAll();

    /// Writes the Layers that were edited. It refuses to write over a change from outside.
    Result<> save();

    /// Reads a Layer's file into this copy of the world. Unset if the Layer should stay as it is.
    std::optional<Reloaded> reload(const Layer& line);

    KnownFiles known;

private:
    World world_;
    Assets assets_;
};

} // namespace orb
