#include "engine/platform/files.h"

#include "engine/platform/windows/system.h"

#include <vector>

namespace orb {

namespace {

tl::unexpected<std::string> systemFailure(std::string_view doing) {
    return failure("cannot {} the file: {}", doing, lastErrorText());
}

Handle openDespiteBriefLocks(const fs::path& file, DWORD access) {
    Handle handle;
    despiteBriefLocks([&] {
        handle = openFile(file, access);
        return handle.isOpen();
    });
    return handle;
}

bool writeAll(const Handle& file, std::string_view bytes) {
    for (DWORD count = 0; file.isOpen() && !bytes.empty(); bytes.remove_prefix(count)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), largestFile));
        if (::WriteFile(file.get(), bytes.data(), size, &count, nullptr) == 0) {
            return false;
        }
    }
    return file.isOpen();
}

/// Who may read and write a file. It is empty if there is no such file, or its disk keeps no rights.
std::vector<char> accessListOf(const fs::path& file) {
    DWORD size = 0;
    ::GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    const bool isRead =
        ::GetFileSecurityW(file.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) != 0;
    return isRead ? list : std::vector<char>();
}

/// Writes a new file that has the rights of `model`, and is hidden if that is.
Result<> writeLike(const fs::path& model, const fs::path& file, std::string_view bytes) {
    std::vector<char> list = accessListOf(model);
    SECURITY_ATTRIBUTES security{sizeof(SECURITY_ATTRIBUTES), list.empty() ? nullptr : list.data(), FALSE};
    const DWORD attributes = ::GetFileAttributesW(model.c_str());
    const bool isHidden = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0;
    const Handle handle = openFile(file, GENERIC_WRITE, CREATE_NEW,
                                   isHidden ? FILE_ATTRIBUTE_HIDDEN : FILE_ATTRIBUTE_NORMAL, &security);
    return writeAll(handle, bytes) && ::FlushFileBuffers(handle.get()) != 0 ? Result<>()
                                                                            : systemFailure("write");
}

/// Windows denies access to a rename over an open file, or of a folder that holds one.
bool mayBeLock(DWORD error) {
    return isLock(error) || error == ERROR_ACCESS_DENIED;
}

bool moveEntry(const fs::path& from, const fs::path& to) {
    return ::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

std::string whyNotMoved() {
    return ::GetLastError() == ERROR_ACCESS_DENIED ? "another program has it open, or it is protected"
                                                   : lastErrorText();
}

Result<> replace(const fs::path& target, const fs::path& scratch, Replacing replacing) {
    bool isAllowed = true;
    // Whatever holds the file may be changing it, so each try looks again.
    const auto tryOnce = [&] {
        isAllowed = replacing.allows(target);
        return !isAllowed || moveEntry(scratch, target);
    };
    if (!despiteBriefLocks(tryOnce, mayBeLock)) {
        return failure("cannot write the file: {}", whyNotMoved());
    }
    return isAllowed ? Result<>() : failure("something else has changed the file");
}

} // namespace

Result<std::string> readFile(const fs::path& file) {
    if (isFolder(file)) {
        return failure("cannot read it: it is a folder");
    }
    const Handle handle = openDespiteBriefLocks(file, GENERIC_READ);
    if (handle.isOpen() && ::GetFileType(handle.get()) != FILE_TYPE_DISK) {
        return failure("cannot read it: it is not a plain file");
    }
    LARGE_INTEGER size{};
    if (!handle.isOpen() || ::GetFileSizeEx(handle.get(), &size) == 0) {
        return systemFailure("read");
    }
    if (std::cmp_greater(size.QuadPart, largestFile)) {
        return failure("the file is larger than the limit of {} MB", largestFile >> 20U);
    }
    std::string bytes(static_cast<std::size_t>(size.QuadPart), '\0');
    DWORD count = 0;
    if (::ReadFile(handle.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == 0) {
        return systemFailure("read");
    }
    bytes.resize(count);
    return bytes;
}

Result<> writeFile(const fs::path& file, std::string_view bytes, Replacing replacing) {
    // A rename would also replace a file that is read-only to this user.
    if (const Handle old = openDespiteBriefLocks(file, GENERIC_WRITE); !old.isOpen()) {
        if (::GetLastError() != ERROR_FILE_NOT_FOUND) {
            return systemFailure("write");
        }
    } else if (::GetFileType(old.get()) != FILE_TYPE_DISK) {
        return writeAll(old, bytes) ? Result<>() : systemFailure("write");
    }
    const fs::path target = resolved(file);
    const fs::path scratch = scratchNameFor(target);
    Result<> done =
        writeLike(target, scratch, bytes).and_then([&] { return replace(target, scratch, replacing); });
    if (!done) {
        ::DeleteFileW(scratch.c_str());
    }
    return done;
}

Result<> writeScratchFile(const fs::path& file, std::string_view bytes) {
    return writeAll(openFile(file, GENERIC_WRITE, CREATE_ALWAYS), bytes) ? Result<>()
                                                                         : systemFailure("write");
}

/// Only an administrator may flush a whole disk.
Result<> flushToDisk(const fs::path& folder) {
    std::error_code error;
    for (fs::recursive_directory_iterator each(folder, error); each != fs::recursive_directory_iterator();
         each.increment(error)) {
        if (isFile(each->path())) {
            const Handle file = openDespiteBriefLocks(each->path(), GENERIC_WRITE);
            if (!file.isOpen() || ::FlushFileBuffers(file.get()) == 0) {
                return systemFailure("write");
            }
        }
    }
    return {};
}

Result<> renameEntry(const fs::path& from, const fs::path& to) {
    const auto move = [](const fs::path& source, const fs::path& target) {
        return despiteBriefLocks([&] { return moveEntry(source, target); }, mayBeLock)
                   ? Result<>()
                   : failure("{}", whyNotMoved());
    };
    // Some disks, and Wine, ignore a rename that changes only the case. It then goes by way of another name.
    return move(from, to).and_then([&] {
        const fs::path between = scratchNameFor(to);
        return existsAsSpelled(to) ? Result<>()
                                   : move(to, between).and_then([&] { return move(between, to); });
    });
}

} // namespace orb
