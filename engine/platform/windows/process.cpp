#include "engine/platform/process.h"

#include "engine/platform/rebind_math.h"
#include "engine/platform/windows/system.h"

#include <fcntl.h>
#include <io.h>
#include <pthread.h>
#include <shellapi.h>

#include <cstdio>
#include <span>

namespace orb {

namespace {

/// SDL unloads this library when it lets go of the gamepads, while Wine's still has a thread running in it.
/// So it is held for good.
[[maybe_unused]] const HMODULE heldXInput =
    ::LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);

bool isRedirected(DWORD stream) {
    const DWORD type = ::GetFileType(::GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// The console outlives the program, so its settings are put back at the end.
void printUtf8ToConsole() {
    static const UINT earlierCodePage = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { ::SetConsoleOutputCP(earlierCodePage); });
    const Handle screen = openFile("CONOUT$", GENERIC_READ | GENERIC_WRITE);
    if (DWORD mode = 0; ::GetConsoleMode(screen.get(), &mode) != 0) {
        ::SetConsoleMode(screen.get(), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

} // namespace

fs::path runningProgram() {
    std::wstring name(1 << 15, L'\0'); // The longest path that Windows has.
    name.resize(::GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
}

fs::path runningModule() {
    return runningProgram();
}

/// Everything is linked with the engine's own math already.
void rebindMath() {
}

/// What `main` gets has lost all that the user's code page cannot spell.
std::vector<std::string> commandLineOf(int /*count*/, char** /*words*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&::LocalFree)> wide(
        ::CommandLineToArgvW(::GetCommandLineW(), &count), ::LocalFree);
    std::vector<std::string> words;
    for (const wchar_t* word : std::span(wide.get(), count)) {
        words.push_back(fs::path(word).string());
    }
    return words;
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
    return isRedirected(STD_ERROR_HANDLE) || isStandardErrorATerminal();
}

void attachToTerminal() {
    const bool isOutputRedirected = isRedirected(STD_OUTPUT_HANDLE);
    const bool isErrorRedirected = isRedirected(STD_ERROR_HANDLE);
    const bool hasConsole =
        !(isOutputRedirected && isErrorRedirected) && ::AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    if (hasConsole) {
        printUtf8ToConsole();
    }
    ::_setmode(::_fileno(stdin), _O_BINARY);
    for (const auto& [stream, goesElsewhere] :
         {std::pair(stdout, isOutputRedirected), {stderr, isErrorRedirected}}) {
        if (goesElsewhere) {
            ::_setmode(::_fileno(stream), _O_BINARY); // So that the output has the same bytes as on Linux.
        } else if (!hasConsole || ::_get_osfhandle(::_fileno(stream)) < 0) {
            std::freopen(hasConsole ? "CONOUT$" : "NUL", "w", stream);
        }
    }
}

void detachFromTerminal() {
    if (isStandardErrorATerminal()) {
        std::freopen("NUL", "w", stdout);
        std::freopen("NUL", "w", stderr);
    }
    ::FreeConsole();
}

} // namespace orb
