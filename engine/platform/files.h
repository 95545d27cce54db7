#pragma once

#include "engine/base/result.h"

#include <filesystem>

namespace orb {

/// A `std::string` that is made from a path, or into one, is UTF-8. `path::c_str()` is for this layer alone,
/// since it is wide on Windows. There `string()` may hold backslashes, so a path that is saved or taken apart
/// as text comes from `generic_string()`.
namespace fs = std::filesystem;

inline constexpr std::size_t largestFile = std::size_t{512} << 20; ///< In bytes.

/// Refuses what is not a plain file, or is over the size limit.
Result<std::string> readFile(const fs::path& file);

/// A hash of a file's bytes, to tell later whether something else has changed it.
using Fingerprint = std::size_t;
inline constexpr Fingerprint noFile = 0;

Fingerprint fingerprintOf(std::string_view bytes);
/// `noFile` if it cannot be read.
Fingerprint fingerprintOnDisk(const fs::path& file);

/// What a write may replace. Every write says so, and that is the one check for outside changes.
class Replacing {
public:
    /// For a file that the user has just chosen, or that only Orbsmith writes.
    static Replacing anything() { return Replacing(std::nullopt); }

    static Replacing nothing() { return Replacing(noFile); }

    /// The file as it was read. One that has gone since is made again, since that loses nothing.
    static Replacing only(Fingerprint read) { return Replacing(read); }

    bool allows(const fs::path& file) const;

private:
    explicit Replacing(std::optional<Fingerprint> expected) : expected_(expected) {}

    std::optional<Fingerprint> expected_;
};

/// Replaces the file only once the new one is complete and on the disk. It writes through a symbolic link,
/// and keeps who may read and write the file. A device, a pipe or `/dev/stdout` is written to as it is.
Result<> writeFile(const fs::path& file, std::string_view bytes, Replacing replacing);

/// For a file that nothing uses yet. It is quick, and is not safe until `flushToDisk`.
Result<> writeScratchFile(const fs::path& file, std::string_view bytes);
/// Waits until all that has been written below a folder is on the disk.
Result<> flushToDisk(const fs::path& folder);

/// Moves a file or a folder within one disk. A file at `to` is replaced.
Result<> renameEntry(const fs::path& from, const fs::path& to);

/// With those above it.
Result<> makeFolders(const fs::path& folder);

/// Refuses to replace anything.
Result<> copyNewFile(const fs::path& source, const fs::path& target);

/// As the shell spells it, with no link followed. Blank if it is gone.
fs::path workingFolder();

/// Absolute, with links followed as far as the path exists.
fs::path resolved(const fs::path& path);

/// These answer false where the file system gives an error.
bool isFile(const fs::path& path);
bool isFolder(const fs::path& path);

/// Whether something has this very name, even on a file system that ignores case. Only the last part counts.
bool existsAsSpelled(const fs::path& path);

/// The way from `folder` to `path`, with forward slashes. It is all of `path` if that is on another drive.
std::string pathFrom(const fs::path& folder, const fs::path& path);

/// The path from `folder` down to `path`, if it lies within.
std::optional<fs::path> pathWithin(const fs::path& folder, const fs::path& path);

bool isScratchName(const fs::path& path);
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

} // namespace orb
