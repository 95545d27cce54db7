#include "engine/platform/files.h"
#include "engine/platform/process.h"
#include "engine/platform/windows/system.h"

namespace orb {

namespace {

/// As the disk spells it, with links and junctions followed. Blank if it does not exist. A file on a network
/// drive keeps its drive letter, since `fs::path` cannot hold a server's name.
fs::path finalNameOf(const fs::path& path) {
    const Handle entry = openFile(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!entry.isOpen()) {
        return {};
    }
    std::wstring name(::GetFinalPathNameByHandleW(entry.get(), nullptr, 0, VOLUME_NAME_DOS) + 1, L'\0');
    name.resize(::GetFinalPathNameByHandleW(entry.get(), name.data(), static_cast<DWORD>(name.size()),
                                            VOLUME_NAME_DOS));
    constexpr std::wstring_view prefix = LR"(\\?\)";
    const bool hasDrive = name.starts_with(prefix) && name.find(L':') == prefix.size() + 1;
    return hasDrive ? fs::path(name.substr(prefix.size())) : path;
}

} // namespace

fs::path workingFolder() {
    std::error_code ignored;
    return fs::current_path(ignored);
}

fs::path resolved(const fs::path& path) {
    std::error_code ignored;
    fs::path existing = fs::absolute(path.empty() ? "." : path, ignored);
    fs::path rest;
    fs::path found = finalNameOf(existing);
    for (; found.empty() && existing.has_relative_path(); found = finalNameOf(existing)) {
        rest = rest.empty() ? existing.filename() : existing.filename() / rest;
        existing = existing.parent_path();
    }
    const fs::path whole = (found.empty() ? existing : found) / rest;
    return whole.has_filename() ? whole : whole.parent_path();
}

bool existsAsSpelled(const fs::path& path) {
    WIN32_FIND_DATAW entry{};
    const fs::path name = path.filename();
    if (name.empty() || name == "." || name == "..") {
        return !path.has_relative_path() || isFolder(path);
    }
    HANDLE search = ::FindFirstFileW(path.c_str(), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    ::FindClose(search);
    return name.native() == entry.cFileName || name.native() == entry.cAlternateFileName;
}

/// The C library's times are whole seconds, in which a file can change twice.
FileStamp FileStamp::of(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (::GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data) == 0) {
        return {file, fs::file_time_type::min()};
    }
    const auto joined = [](std::uint64_t high, DWORD low) { return high << 32U | low; };
    constexpr std::int64_t ticksFrom1601To1970 = 116'444'736'000'000'000;
    const std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>> since1970(
        static_cast<std::int64_t>(
            joined(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime)) -
        ticksFrom1601To1970);
    return {file,
            std::chrono::file_clock::from_sys(std::chrono::sys_time<std::chrono::nanoseconds>(since1970)),
            joined(data.nFileSizeHigh, data.nFileSizeLow)};
}

fs::path builtInFolder() {
    return runningProgram().parent_path() / "share" / "orbsmith";
}

} // namespace orb
