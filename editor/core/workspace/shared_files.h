#pragma once

#include "editor/core/document/document.h"
#include "engine/model/result.h"
#include "engine/project/assets.h"
#include "engine/project/shared_layers.h"

namespace orb {

/// The files of a document's shared Layers. One is written only if its Layer was edited here, so
/// that saving a world never undoes what was done to the Layer through another.
class SharedFiles {
public:
    /// Both must outlive it.
    SharedFiles(Document& document, const Assets& assets) : document_(document), assets_(assets) {}

    /// Takes the Layers as they are now for what their files hold.
    void noteAll();

    /// Writes a Layer to a file of its own, and has the world refer to that.
    Result<> makeShared(Id space, const fs::path& file);

    /// Copies the Layer into the world. The file is left as it is.
    Result<> makeLocal(Id space);

    /// In front of the active Layer.
    Result<> add(const fs::path& file);

    /// The files of Layers that were edited here and have also changed on the disk.
    std::vector<fs::path> conflicts() const;

    enum class Keeping { Both, Theirs, Mine };

    /// Both are kept by making the Layer local. With Mine, the next save writes over the file as it now is.
    void settleConflict(const fs::path& file, Keeping keeping);

    /// It refuses to write over a conflict that has not been settled.
    Result<> save();

    /// Reads again each Layer whose file has changed, unless it was edited here. That is no undo step.
    void reloadChanged();

    /// For any thread: says whether a Layer of a copy of the world has been edited here.
    std::function<bool(const World&, const Layer&)> editTest() const;
    /// What each Layer's file held when it was read or saved, by its WorldSpace.
    std::map<Id, Fingerprint> fingerprints() const;
    /// For a recovered Layer, whose edits were made to what the file held then.
    void noteEditedFrom(const Layer& layer, Fingerprint onDisk);
    /// Runs something that rewrites the Layers and their files alike.
    void whileMoving(const std::function<void()>& change);

private:
    struct Known {
        Fingerprint onDisk = noFile;
        Fingerprint written = noFile; ///< That of the Layer, as a save would write it.
    };

    fs::path fileOf(const Layer& layer) const;
    void note(const Layer& layer);
    bool isEdited(const Layer& layer) const;
    bool isChangedOnDisk(const Layer& layer) const;
    LayerContent read(const Layer& line) const;
    std::string written(const Layer& layer) const;
    void reload(Layer line);

    Document& document_;
    const Assets& assets_;
    std::map<fs::path, Known> known_;
};

} // namespace orb
