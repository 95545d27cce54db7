#include "engine/platform/files.h"

#include <windows.h>

#include <array>
#include <utility>

namespace orb {

namespace {

class FileHandle {
public:
    FileHandle(const fs::path& file, DWORD access, DWORD creation)
        : handle_(::CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, creation, FILE_ATTRIBUTE_NORMAL, nullptr)) {}

    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;

    ~FileHandle() {
        if (isOpen()) {
            ::CloseHandle(handle_);
        }
    }

    bool isOpen() const { return handle_ != INVALID_HANDLE_VALUE; }

    HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

tl::unexpected<std::string> systemFailure(std::string_view doing) {
    std::array<wchar_t, 512> reason{};
    ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                         FORMAT_MESSAGE_MAX_WIDTH_MASK,
                     nullptr, ::GetLastError(), 0, reason.data(), reason.size(), nullptr);
    return failure("cannot {} the file: {}", doing, fs::path(reason.data()).string());
}

Result<> writeWholeFile(const fs::path& file, std::string_view bytes) {
    const FileHandle handle(file, GENERIC_WRITE, CREATE_NEW);
    DWORD written = 0;
    const bool isWritten =
        handle.isOpen() &&
        ::WriteFile(handle.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0 &&
        written == bytes.size() && ::FlushFileBuffers(handle.get()) != 0;
    return isWritten ? Result<>() : systemFailure("write");
}

} // namespace

fs::path workingFolder() {
    std::error_code ignored;
    return fs::current_path(ignored);
}

Result<std::string> readFile(const fs::path& file) {
    if (isFolder(file)) {
        return failure("cannot read it: it is a folder");
    }
    const FileHandle handle(file, GENERIC_READ, OPEN_EXISTING);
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
    const fs::path target = resolved(file);
    const fs::path scratch = scratchNameFor(target);
    const Result<> done = writeWholeFile(scratch, bytes).and_then([&]() -> Result<> {
        if (!replacing.allows(target)) {
            return failure("something else has changed the file");
        }
        const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
        return ::MoveFileExW(scratch.c_str(), target.c_str(), flags) != 0 ? Result<>()
                                                                          : systemFailure("write");
    });
    if (!done) {
        ::DeleteFileW(scratch.c_str());
    }
    return done;
}

} // namespace orb
