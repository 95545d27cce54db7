#pragma once

#include "engine/model/result.h"

#include <filesystem>

namespace orb {

namespace fs = std::filesystem;

/// Refuses what is not a plain file, or is over the size limit.
Result<std::string> readFile(const fs::path& file);

/// Replaces the file only once the new one is complete and on the disk. It writes through a
/// symbolic link, and keeps the old file's permissions.
Result<> writeFile(const fs::path& file, std::string_view bytes);

/// For a file that nothing uses yet. It is quick, and is not safe until `flushToDisk`.
Result<> writeScratchFile(const fs::path& file, std::string_view bytes);
/// Waits until all that has been written to a folder's file system is on the disk.
Result<> flushToDisk(const fs::path& folder);

/// With those above it.
Result<> makeFolders(const fs::path& folder);

/// Refuses to replace anything.
Result<> copyNewFile(const fs::path& source, const fs::path& target);

/// Absolute, with links followed as far as the path exists.
fs::path resolved(const fs::path& path);

/// These answer false where the file system gives an error.
bool isFile(const fs::path& path);
bool isFolder(const fs::path& path);

/// The path from `folder` down to `path`, if it lies within.
std::optional<fs::path> pathWithin(const fs::path& folder, const fs::path& path);

/// A name beside `target` at which to build its replacement.
fs::path scratchNameFor(const fs::path& target);

/// Tells whether a file has changed, without reading it.
struct FileStamp {
    fs::path file;
    fs::file_time_type modified;
    std::uintmax_t size = 0;

    static FileStamp of(const fs::path& file);
    auto operator<=>(const FileStamp&) const = default;
};

/// Where the built-in assets and samples are: `../share/orbsmith` from the running program.
fs::path builtInFolder();

} // namespace orb
