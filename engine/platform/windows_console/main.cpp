// orbsmith.com. A shell does not wait for a program with a window, and so gets neither its output in order
// nor its status. It prefers this console program of the same name, which runs orbsmith.exe and waits for it.
#include <windows.h>

#include <cstdio>
#include <string>

int main() {
    std::wstring program(1 << 15, L'\0'); // The longest path that Windows has.
    program.resize(::GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    program.replace(program.rfind(L'.'), std::wstring::npos, L".exe");

    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = ::GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = ::GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = ::GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (::CreateProcessW(program.c_str(), ::GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                         &start, &started) == 0) {
        std::fputs("orbsmith: error: orbsmith.exe, which belongs beside this program, did not start\n",
                   stderr);
        return 1;
    }
    DWORD status = 1;
    ::WaitForSingleObject(started.hProcess, INFINITE);
    ::GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
