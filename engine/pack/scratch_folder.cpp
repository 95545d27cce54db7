#include "engine/pack/scratch_folder.h"

#include <fcntl.h>

#include <cstdio>

namespace orb {

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
}

Result<> ScratchFolder::add(const fs::path& path, std::string_view bytes) const {
    return makeFolders((scratch_ / path).parent_path())
        .and_then([&] { return writeScratchFile(scratch_ / path, bytes); })
        .map_error([&](const std::string& why) { return path.string() + ": " + why; });
}

Result<> ScratchFolder::publish() const {
    if (Result<> flushed = flushToDisk(scratch_); !flushed) {
        return flushed;
    }
    if (::renameat2(AT_FDCWD, scratch_.c_str(), AT_FDCWD, target_.c_str(), RENAME_EXCHANGE) == 0) {
        return {};
    }
    // There is nothing to swap with, or the file system cannot swap.
    const ScratchFolder old(target_);
    std::error_code ignored;
    std::error_code error;
    fs::rename(target_, old.scratch_, ignored);
    fs::rename(scratch_, target_, error);
    if (error) {
        fs::rename(old.scratch_, target_, ignored);
        return failure("cannot replace the folder: {}", error.message());
    }
    return {};
}

} // namespace orb
