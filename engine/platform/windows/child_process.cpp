#include "engine/platform/child_process.h"

#include "engine/platform/process.h"
#include "engine/platform/windows/system.h"

#include <array>
#include <map>
#include <mutex>

namespace orb {

namespace {

/// Windows ends the processes of such a job when its last handle closes.
Handle jobHolding(HANDLE process) {
    Handle job(::CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    ::AssignProcessToJobObject(job.get(), process);
    return job;
}

struct Child {
    Handle process;
    Handle job;
};

std::mutex childrenMutex;
std::map<std::int64_t, Child> children;

/// In quotes. A backslash is an escape only where a run of them ends in a quote.
std::wstring quotedWord(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : word) {
        text.append(letter == L'"' ? backslashes + 1 : 0, L'\\');
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, L'\\') + L"\" ";
}

std::optional<Child> startWritingTo(HANDLE output, const std::vector<std::string>& words,
                                    const fs::path& folder) {
    const fs::path builtIn = builtInFolder() / "tools" / (words.front() + ".exe");
    std::wstring line;
    for (const std::string& word : words) {
        line += quotedWord(fs::path(word).native());
    }
    ::SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW start{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = output,
                       .hStdError = output};
    PROCESS_INFORMATION started{};
    if (::CreateProcessW(isFile(builtIn) ? builtIn.c_str() : nullptr, line.data(), nullptr, nullptr, TRUE,
                         CREATE_NO_WINDOW, nullptr, folder.c_str(), &start, &started) == 0) {
        return std::nullopt;
    }
    ::CloseHandle(started.hThread);
    return Child{Handle(started.hProcess), jobHolding(started.hProcess)};
}

/// Takes what is in a pipe, and does not wait for more.
void drain(const Handle& pipe, std::string& text) {
    std::array<char, 4096> chunk{};
    for (DWORD count = 0; ::PeekNamedPipe(pipe.get(), nullptr, 0, nullptr, &count, nullptr) != 0 &&
                          count > 0 &&
                          ::ReadFile(pipe.get(), chunk.data(), chunk.size(), &count, nullptr) != 0;) {
        text.append(chunk.data(), count);
    }
}

} // namespace

Result<std::string> runProgram(const std::vector<std::string>& words, const fs::path& folder,
                               std::chrono::seconds patience) {
    std::array<HANDLE, 2> ends{};
    if (::CreatePipe(ends.data(), &ends[1], nullptr, 0) == 0) {
        return failure("{} could not be started", words.front());
    }
    const Handle input(ends[0]);
    const std::optional<Child> child = startWritingTo(Handle(ends[1]).get(), words, folder);
    if (!child) {
        return failure("{} is not installed", words.front());
    }
    std::string text;
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (bool isRunning = true; isRunning; drain(input, text)) {
        if (std::chrono::steady_clock::now() > deadline) {
            return failure("{} took too long", words.front());
        }
        isRunning = ::WaitForSingleObject(child->process.get(), 10) == WAIT_TIMEOUT;
    }
    std::erase(text, '\r');
    DWORD status = 0;
    ::GetExitCodeProcess(child->process.get(), &status);
    constexpr DWORD firstCrashStatus = 0x80000000;
    if (status >= firstCrashStatus) {
        return failure("{} crashed", words.front());
    }
    return status == 0 ? Result<std::string>(text) : tl::unexpected(text);
}

void holdInJob(std::int64_t child) {
    Handle process(
        ::OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE | SYNCHRONIZE, FALSE, static_cast<DWORD>(child)));
    Handle job = jobHolding(process.get());
    const std::scoped_lock lock(childrenMutex);
    std::erase_if(children, [](const auto& each) {
        return ::WaitForSingleObject(each.second.process.get(), 0) != WAIT_TIMEOUT;
    });
    children[child] = {std::move(process), std::move(job)};
}

void stopProcessTree(std::int64_t child) {
    const std::scoped_lock lock(childrenMutex);
    children.erase(child);
}

} // namespace orb
