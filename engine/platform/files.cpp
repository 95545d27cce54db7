#include "engine/platform/files.h"

#include <random>

namespace orb {

Fingerprint fingerprintOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

Fingerprint fingerprintOnDisk(const fs::path& file) {
    return readFile(file).map(fingerprintOf).value_or(noFile);
}

bool Replacing::allows(const fs::path& file) const {
    std::error_code ignored;
    return !expected_ || !fs::exists(file, ignored) ||
           (*expected_ != noFile && fingerprintOnDisk(file) == *expected_);
}

Result<> makeFolders(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    return error ? failure("cannot make the folder: {}", error.message()) : Result<>();
}

bool isFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isFolder(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

std::string pathFrom(const fs::path& folder, const fs::path& path) {
    const fs::path relative = path.lexically_relative(folder);
    return (relative.empty() ? path : relative).generic_string();
}

std::optional<fs::path> pathWithin(const fs::path& folder, const fs::path& path) {
    fs::path relative = path.lexically_normal().lexically_relative(folder);
    if (folder.empty() || relative.empty() || *relative.begin() == "..") {
        return std::nullopt;
    }
    return relative;
}

bool isScratchName(const fs::path& path) {
    return path.filename().string().starts_with(".orbsmith-") && path.extension() == ".tmp";
}

fs::path scratchNameFor(const fs::path& target) {
    return target.parent_path() / fmt::format(".orbsmith-{:08x}.tmp", std::random_device()());
}

Result<> copyNewFile(const fs::path& source, const fs::path& target) {
    if (std::error_code ignored; fs::exists(target, ignored)) {
        return failure("{} already exists", target.filename().string());
    }
    return readFile(source).and_then(
        [&](const std::string& bytes) { return writeFile(target, bytes, Replacing::nothing()); });
}

} // namespace orb
