#include "engine/platform/files.h"
#include "engine/platform/process.h"

namespace orb {

fs::path resolved(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error);
    const fs::path canonical = fs::weakly_canonical(absolute, error);
    const fs::path result = error ? absolute.lexically_normal() : canonical;
    return result.has_filename() ? result : result.parent_path();
}

bool existsAsSpelled(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

Result<> renameEntry(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    return error ? failure("{}", error.message()) : Result<>();
}

FileStamp FileStamp::of(const fs::path& file) {
    std::error_code ignored;
    return {file, fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
}

fs::path builtInFolder() {
    return runningProgram().parent_path().parent_path() / "share" / "orbsmith";
}

} // namespace orb
