#pragma once

#include "engine/platform/files.h"

#include <windows.h>

#include <chrono>
#include <utility>

/// What the calls of Windows have in common.
namespace orb {

/// Closes a handle. Windows has two values for none.
class Handle {
public:
    explicit Handle(HANDLE handle = nullptr) : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}

    Handle(Handle&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}

    Handle& operator=(Handle&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }

    ~Handle() {
        if (isOpen()) {
            const DWORD earlierError = ::GetLastError();
            ::CloseHandle(handle_);
            ::SetLastError(earlierError);
        }
    }

    bool isOpen() const { return handle_ != nullptr; }

    HANDLE get() const { return handle_; }

private:
    HANDLE handle_;
};

/// It never keeps another program from the file.
inline Handle openFile(const fs::path& file, DWORD access, DWORD creation = OPEN_EXISTING,
                       DWORD flags = FILE_ATTRIBUTE_NORMAL, SECURITY_ATTRIBUTES* security = nullptr) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    return Handle(::CreateFileW(file.c_str(), access, sharing, security, creation, flags, nullptr));
}

inline bool isLock(DWORD error) {
    return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
}

/// Virus scanners, the search index and sync tools hold a file for a moment after it changes. This repeats a
/// call that fails for such a reason for two seconds, and says whether it succeeded.
template <class Call>
bool despiteBriefLocks(const Call& call, bool (*mayPass)(DWORD) = isLock) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    while (!call()) {
        const DWORD error = ::GetLastError();
        if (!mayPass(error) || std::chrono::steady_clock::now() > deadline) {
            ::SetLastError(error);
            return false;
        }
        ::Sleep(20);
    }
    return true;
}

/// Why the last call failed.
std::string lastErrorText();

} // namespace orb
