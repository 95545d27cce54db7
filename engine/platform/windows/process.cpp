#include "engine/platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <pthread.h>
#include <windows.h>

#include <cstdio>

namespace orb {

namespace {

/// SDL unloads this library when it lets go of the gamepads, while Wine's still has a thread running in it.
/// So it is held for good.
[[maybe_unused]] const HMODULE heldXInput =
    ::LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);

} // namespace

fs::path runningProgram() {
    std::wstring name(1 << 15, L'\0'); // The longest path that Windows has.
    name.resize(::GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

void surviveFailedWrites() {
    // Windows has no signal for either.
}

void lowerPriorityOf(std::thread& thread) {
    ::SetThreadPriority(::pthread_gethandle(thread.native_handle()), THREAD_PRIORITY_IDLE);
}

bool isStandardErrorATerminal() {
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

bool isStandardErrorRead() {
    return ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
}

void attachToTerminal() {
    for (std::FILE* stream : {stdout, stderr}) {
        const bool isRedirected = ::_get_osfhandle(::_fileno(stream)) >= 0;
        if (isRedirected) {
            ::_setmode(::_fileno(stream), _O_BINARY); // So that the output has the same bytes as on Linux.
        } else if (::AttachConsole(ATTACH_PARENT_PROCESS) != 0 || ::GetConsoleWindow() != nullptr) {
            ::SetConsoleOutputCP(CP_UTF8);
            std::freopen("CONOUT$", "w", stream);
        }
    }
}

} // namespace orb
