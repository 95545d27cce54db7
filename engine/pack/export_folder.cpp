#include "engine/pack/export_folder.h"

#include "engine/project/project.h"

#include <nlohmann/json.hpp>
#include <xxhash.h>

namespace orb {

namespace {

std::string hashOf(std::string_view bytes) {
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator each(folder, error); each != fs::directory_iterator();
         each.increment(error)) {
        entries.push_back(each->path());
    }
    return entries;
}

bool isThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// Through a link, a path in the folder could lead to the user's own files.
bool leadsElsewhere(const fs::path& folder, const std::string& path) {
    return !pathWithin(folder, resolved((folder / path).parent_path()));
}

} // namespace

Result<> ExportFolder::check(const fs::path& target) {
    if (isThere(target) && !isFolder(target)) {
        return failure("it is a file, not a folder");
    }
    const bool showsAnything = std::ranges::any_of(
        entriesOf(target), [](const fs::path& entry) { return !entry.filename().string().starts_with('.'); });
    const bool isExport =
        isThere(target / projectFileName) ? isGameFolder(target) : isFile(target / manifestName);
    if (showsAnything && !isExport) {
        return failure("the folder is not empty and is not an earlier export, so it was left alone");
    }
    return {};
}

ExportFolder::ExportFolder(fs::path target, Tenancy tenancy)
    : target_(std::move(target)), tenancy_(tenancy), earlier_(readManifest()),
      scratch_(scratchNameFor(target_ / "game")) {
    for (fs::path folder = target_; !isThere(folder); folder = folder.parent_path()) {
        firstMade_ = folder;
    }
}

ExportFolder::~ExportFolder() {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
    // Only empty folders are removed, so this affects only an export that failed.
    for (fs::path folder = target_; pathWithin(firstMade_, folder); folder = folder.parent_path()) {
        fs::remove(folder, ignored);
    }
}

bool ExportFolder::isUsers(const fs::path& path) const {
    const std::string name = path.generic_string();
    const bool isListed = earlier_ && earlier_->contains(name);
    return isThere(target_ / path) &&
           (!isListed || readFile(target_ / path).map(hashOf) != earlier_->at(name));
}

Result<> ExportFolder::add(const fs::path& path, std::string_view bytes, bool isProgram) {
    const fs::path file = scratch_ / "new" / path;
    added_[path.generic_string()] = hashOf(bytes);
    return makeFolders(file.parent_path())
        .and_then([&] { return writeScratchFile(file, bytes); })
        .map([&] {
            std::error_code ignored; // Not every file system has such rights.
            if (isProgram) {
                fs::permissions(file, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                                fs::perm_options::add, ignored);
            }
        })
        .map_error([&](const std::string& why) { return path.string() + ": " + why; });
}

Result<> ExportFolder::publish() {
    // Until the end, the manifest lists both exports' files, so that a crash leaves no file unlisted.
    Manifest both = earlier_.value_or(Manifest());
    both.insert(added_.begin(), added_.end());
    const bool isShared = tenancy_ == Tenancy::Shared;
    if (Result<> ready = checkPlaces().and_then([&] { return flushToDisk(scratch_); }); !ready) {
        return ready;
    }
    Result<> done =
        writeManifest(both).and_then([&] { return swapIn(isShared ? added_ : both); }).and_then([&] {
            Manifest present = added_;
            present.merge(isShared ? both : Manifest());
            return writeManifest(present);
        });
    std::error_code ignored;
    if (!done) {
        const auto made = std::exchange(moves_, {});
        for (const auto& [from, to] : made | std::views::reverse) {
            move(to, from);
            removeEmptyFoldersAbove(to);
        }
        earlier_ ? void(writeManifest(*earlier_)) : void(fs::remove(target_ / manifestName, ignored));
        return done;
    }
    for (const fs::path& entry : entriesOf(target_)) {
        if (isScratchName(entry)) { // A killed export leaves its scratch folder too.
            fs::remove_all(entry, ignored);
        }
    }
    return {};
}

std::optional<ExportFolder::Manifest> ExportFolder::readManifest() const {
    const auto json = nlohmann::json::parse(readFile(target_ / manifestName).value_or(""), nullptr, false);
    if (!json.is_object()) {
        return std::nullopt;
    }
    Manifest manifest;
    for (const auto& [path, hash] : json.items()) {
        if (hash.is_string() && pathWithin(target_, target_ / path)) {
            manifest[path] = hash.get<std::string>();
        }
    }
    return manifest;
}

Result<> ExportFolder::writeManifest(const Manifest& manifest) const {
    const std::string text =
        nlohmann::json(manifest).dump(0, ' ', false, nlohmann::json::error_handler_t::replace);
    return writeFile(target_ / manifestName, text + '\n', Replacing::anything());
}

/// Without a manifest, an earlier export's files cannot be told from others: none is removed, but any may be
/// replaced.
Result<> ExportFolder::checkPlaces() const {
    const bool isUnlisted = !earlier_ && isGameFolder(target_);
    for (const auto& [path, hash] : added_) {
        if (leadsElsewhere(target_, path)) {
            return failure("{} would be written through a link, outside the folder", path);
        }
        const bool isOwn =
            tenancy_ == Tenancy::Shared || isUnlisted || (earlier_ && earlier_->contains(path));
        if (isThere(target_ / path) && !isFolder(target_ / path) && !isOwn &&
            readFile(target_ / path).map(hashOf) != hash) {
            return failure("it would replace {}, which no export wrote", path);
        }
    }
    return {};
}

Result<> ExportFolder::swapIn(const Manifest& earlier) {
    for (const auto& [path, hash] : earlier) {
        const fs::path file = target_ / path;
        // A file that is no longer needed stays if it has been edited since the last export.
        const bool goes = added_.contains(path)
                              ? isThere(file) && !isFolder(file)
                              : !leadsElsewhere(target_, path) && readFile(file).map(hashOf) == hash;
        if (Result<> moved = goes ? move(file, scratch_ / "old" / path) : Result<>(); !moved) {
            return moved;
        }
        if (goes && !added_.contains(path)) {
            removeEmptyFoldersAbove(file);
        }
    }
    for (const std::string& path : std::views::keys(added_)) {
        if (Result<> moved = move(scratch_ / "new" / path, target_ / path); !moved) {
            return moved;
        }
    }
    return {};
}

Result<> ExportFolder::move(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (const Result<> moved = renameEntry(from, to); !moved) {
        return failure("cannot replace {}: {}", to.filename().string(), moved.error());
    }
    moves_.emplace_back(from, to);
    return {};
}

void ExportFolder::removeEmptyFoldersAbove(const fs::path& file) const {
    std::error_code error;
    for (fs::path folder = file.parent_path();
         folder != target_ && !fs::is_symlink(folder, error) && fs::remove(folder, error);) {
        folder = folder.parent_path();
    }
}

} // namespace orb
