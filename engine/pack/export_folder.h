#pragma once

#include "engine/platform/files.h"

#include <map>
#include <vector>

namespace orb {

/// The file that lists what an export wrote, so that the next export removes only those files.
inline constexpr std::string_view manifestName = ".orbsmith-export";

/// Builds an export in a hidden part of the target folder, and then swaps it for the earlier export.
/// Other files in the folder stay.
class ExportFolder {
public:
    /// Refuses a folder that has visible files, unless it holds an earlier export.
    static Result<> check(const fs::path& target);

    enum class Tenancy {
        Sole,
        Shared, ///< No earlier file is removed, and whatever is added replaces what is there. Ask `isUsers`
                ///< first.
    };

    explicit ExportFolder(fs::path target, Tenancy tenancy = Tenancy::Sole);
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;
    ~ExportFolder();

    /// Whether the folder has a file there that no export wrote, or that has been changed since.
    bool isUsers(const fs::path& path) const;

    Result<> add(const fs::path& path, std::string_view bytes, bool isProgram = false);
    /// Moves the added files into place. On failure, the folder is left as it was.
    Result<> publish();

private:
    /// The hash of each file's bytes, by its path.
    using Manifest = std::map<std::string, std::string>;

    std::optional<Manifest> readManifest() const;
    Result<> writeManifest(const Manifest& manifest) const;
    Result<> checkPlaces() const;
    Result<> swapIn(const Manifest& earlier);
    Result<> move(const fs::path& from, const fs::path& to);
    void removeEmptyFoldersAbove(const fs::path& file) const;

    fs::path target_;
    Tenancy tenancy_;
    std::optional<Manifest> earlier_;
    fs::path scratch_;
    fs::path firstMade_; ///< The highest folder that did not exist before; blank if the target did.
    Manifest added_;
    std::vector<std::pair<fs::path, fs::path>> moves_;
};

} // namespace orb
