#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/project/shared_layers.h"

namespace orb {

/// What is known of a shared Layer's file.
struct KnownFile {
    Fingerprint onDisk = noFile;  ///< The file's fingerprint when it was last read or saved.
    Fingerprint written = noFile; ///< The fingerprint of what a save would have written at that time.
};

using KnownFiles = std::map<fs::path, KnownFile>;

/// The files of a world's shared Layers. A file is written only if its Layer was edited here, so that a save
/// never undoes changes made through another world. A SharedFiles holds copies, so a job may own one.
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

    /// Records the Layer's current content as matching its file.
    void note(const Layer& layer);
    void noteAll();

    /// Writes the Layers that were edited. Refuses to overwrite a file that has changed on the disk.
    Result<> save();

    /// Reads a Layer's file into this copy of the world. Unset if the Layer should stay as it is.
    std::optional<Reloaded> reload(const Layer& line);

    KnownFiles known;

private:
    World world_;
    Assets assets_;
};

} // namespace orb
