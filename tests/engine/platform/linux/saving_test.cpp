#include "engine/platform/files.h"
#include "tests/support/catch.h"
#include "tests/support/worlds.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace orb::test {

namespace {

/// In a process that is killed once 64 bytes are written. Returns how that process ended.
int dieWhileWriting(const fs::path& file) {
    const pid_t child = ::fork();
    if (child == 0) {
        const rlimit tight{64, 64};
        ::setrlimit(RLIMIT_FSIZE, &tight);
        std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
        writeFile(file, std::string(1000, 'x'), Replacing::anything());
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return status;
}

bool allowsUnnamedFiles(const fs::path& folder) {
    return ::close(::open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0600)) == 0;
}

} // namespace

TEST_CASE("A process that dies in mid-save leaves the old file, and nothing else") {
    const Scratch folder;
    const fs::path file = folder.write("a.world.xml", "old");
    REQUIRE(WIFSIGNALED(dieWhileWriting(file)));
    CHECK(folder.read("a.world.xml") == "old");
    const auto files = std::distance(fs::directory_iterator(file.parent_path()), {});
    CHECK(files == (allowsUnnamedFiles(file.parent_path()) ? 1 : 2));
}

TEST_CASE("A save writes through a link, and keeps the file's permissions") {
    const Scratch folder;
    const fs::path file = folder.write("a.world.xml", "old");
    const fs::perms unusual = fs::perms::owner_all | fs::perms::group_write;
    fs::permissions(file, unusual);
    fs::create_symlink(file, folder / "link");
    REQUIRE(writeFile(folder / "link", "new", Replacing::anything()));
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(folder.read("a.world.xml") == "new");
    CHECK(fs::status(file).permissions() == unusual);
}

TEST_CASE("A save keeps the file's group") {
    const Scratch folder;
    const fs::path file = folder.write("a.world.xml", "old");
    std::array<gid_t, 64> groups{};
    const int count = ::getgroups(groups.size(), groups.data());
    const gid_t other = ::geteuid() == 0 ? 4321 : count > 0 ? groups.at(count - 1) : ::getegid();
    REQUIRE(::chown(file.c_str(), ::geteuid(), other) == 0);
    REQUIRE(writeFile(file, "new", Replacing::anything()));
    struct stat status{};
    ::stat(file.c_str(), &status);
    CHECK(status.st_gid == other);
}

TEST_CASE("A write to an open descriptor goes on from where that is") {
    const Scratch folder;
    const int log = ::open(folder.write("log", "before ").c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    fs::create_symlink(fmt::format("/dev/fd/{}", log), folder / "stdout");
    CHECK(writeFile(folder / "stdout", "after", Replacing::anything()));
    ::close(log);
    CHECK(folder.read("log") == "before after");
}

} // namespace orb::test
