#pragma once

#include "engine/project/files.h"

namespace orb {

/// Builds a folder's replacement out of sight, and removes whatever is left there at the end.
class ScratchFolder {
public:
    explicit ScratchFolder(fs::path target) : target_(std::move(target)), scratch_(scratchNameFor(target_)) {}

    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const fs::path& target() const { return target_; }

    Result<> add(const fs::path& path, std::string_view bytes) const;
    /// Puts it on the disk, and then in the target's place.
    Result<> publish() const;

private:
    fs::path target_;
    fs::path scratch_;
};

} // namespace orb
