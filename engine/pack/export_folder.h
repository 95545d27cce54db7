#pragma once

#include "engine/platform/files.h"

#include <map>
#include <vector>

namespace orb {

/// Lists the files that an export wrote, so that the next one removes those and no others.
inline constexpr std::string_view manifestName = ".orbsmith-export";

/// Builds a Game version out of sight within its folder, and then puts it in the place of the earlier one.
/// Whatever else is in the folder stays.
class ExportFolder {
public:
    /// Refuses a folder that shows anything, unless an export is among that.
    static Result<> check(const fs::path& target);

    explicit ExportFolder(fs::path target);
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;
    ~ExportFolder();

    const fs::path& target() const { return target_; }

    Result<> add(const fs::path& path, std::string_view bytes);
    /// If it fails, the folder is as it was.
    Result<> publish();

private:
    /// The hash of each file's bytes, by its path.
    using Manifest = std::map<std::string, std::string>;

    std::optional<Manifest> readManifest() const;
    Result<> writeManifest(const Manifest& manifest) const;
    Result<> checkPlaces(const std::optional<Manifest>& earlier) const;
    Result<> swapIn(const Manifest& earlier);
    Result<> move(const fs::path& from, const fs::path& to);
    void removeEmptyFoldersAbove(const fs::path& file) const;

    fs::path target_;
    fs::path scratch_;
    fs::path firstMade_; ///< The highest folder that did not exist before; blank if the target did.
    Manifest added_;
    std::vector<std::pair<fs::path, fs::path>> moves_;
};

} // namespace orb
