// Runs the program on files of 100,000 and 1,000,000 Elements, and gives its time and peak memory.
#include "engine/platform/files.h"
#include "tests/bench/levels.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

namespace {

bool measure(const orb::fs::path& program, const char* command, const orb::fs::path& file,
             const orb::fs::path& output) {
    const auto start = std::chrono::steady_clock::now();
    std::fflush(stdout);
    if (::fork() == 0) {
        ::execl(program.c_str(), "orbsmith", command, file.c_str(), "-o", output.c_str(), nullptr);
        std::_Exit(1);
    }
    int status = 0;
    rusage usage{};
    ::wait3(&status, 0, &usage);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    fmt::print("  {}: {:.2f} s, {} MB\n", command, taken.count(), usage.ru_maxrss >> 10);
    return status == 0;
}

} // namespace

int main() {
    const orb::fs::path program = orb::resolved("/proc/self/exe").replace_filename("orbsmith");
    const orb::fs::path folder = orb::scratchNameFor(orb::fs::temp_directory_path() / "bench");
    const orb::fs::path file = folder / "big.world.xml";
    bool isSound = orb::makeFolders(folder).has_value();
    for (const int elements : {100'000, 1'000'000}) {
        fmt::print("{} Elements\n", elements);
        isSound = isSound && orb::writeFile(file, orb::levelOf(elements), orb::Replacing::anything());
        isSound = isSound && measure(program, "format", file, folder / "saved.world.xml") &&
                  measure(program, "export", file, folder / std::to_string(elements));
    }
    std::error_code ignored;
    orb::fs::remove_all(folder, ignored);
    return isSound ? 0 : 1;
}
