#include "engine/platform/child_process.h"
#include "engine/platform/installed_fonts.h"
#include "engine/platform/windows/system.h"
#include "tests/support/worlds.h"

#include <thread>

namespace orb::test {

namespace {

/// Holds a file as a virus scanner does, or with no `sharing` as some editors do.
Handle lockOn(const fs::path& file, DWORD sharing) {
    Handle lock(::CreateFileW(file.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr));
    REQUIRE(lock.isOpen());
    return lock;
}

std::jthread releasedSoon(Handle lock) {
    return std::jthread([held = std::move(lock)]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        held = Handle();
    });
}

} // namespace

TEST_CASE("A save, a read and a rename wait for a brief lock") {
    const DWORD sharing = GENERATE(0, FILE_SHARE_READ | FILE_SHARE_WRITE);
    const Scratch folder;
    const fs::path file = folder.write("a.world.xml", "old");
    std::jthread scanner = releasedSoon(lockOn(file, sharing));
    CHECK(writeFile(file, "new", Replacing::only(fingerprintOf("old"))));
    scanner.join();
    scanner = releasedSoon(lockOn(file, sharing));
    CHECK(readFile(file) == "new");
    scanner.join();
    scanner = releasedSoon(lockOn(file, sharing));
    CHECK(renameEntry(file, folder / "b.world.xml"));
}

TEST_CASE("A save over a file that stays locked says so, and leaves the old file and nothing else") {
    const Scratch folder;
    const fs::path file = folder.write("a.world.xml", "old");
    const Handle lock = lockOn(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
    CHECK_THAT(writeFile(file, "new", Replacing::anything()).error(),
               Catch::Contains("another program has it open"));
    CHECK(folder.read(file) == "old");
    CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
}

TEST_CASE("A rename can change only the case") {
    const Scratch folder;
    REQUIRE(renameEntry(folder.write("hills.png", "art"), folder / "Hills.png"));
    CHECK(fs::directory_iterator(folder / "")->path().filename() == "Hills.png");
}

TEST_CASE("A device is written to as it is, and is never read as a file") {
    CHECK(writeFile("NUL", "text", Replacing::anything()));
    CHECK(readFile("NUL").error() == "cannot read it: it is not a plain file");
}

TEST_CASE("A resolved path has the disk's own case, and one on another drive stays whole") {
    const Scratch folder;
    folder.write("Art/Hero.png", "");
    CHECK(resolved(folder / "art/new/../HERO.png") == folder / "Art/Hero.png");
    CHECK(resolved(folder / "art/new/a.png") == folder / "Art/new/a.png");
    CHECK(pathFrom(R"(C:\game)", R"(D:\art\a.png)") == "D:/art/a.png");
}

TEST_CASE("A program runs in the folder that it is given, and one that is missing is named") {
    const Scratch folder;
    folder.write("谷/a.txt", "");
    constexpr std::chrono::seconds patience{60};
    CHECK_THAT(runProgram({"attrib", "a.txt"}, folder / "谷", patience).value_or(""),
               Catch::Contains("a.txt"));
    CHECK(runProgram({"no-such-program"}, folder / "", patience).error() ==
          "no-such-program is not installed");
}

TEST_CASE("The built-in fonts are those that come with the editor") {
    const std::array<std::string, 2> families{"No Such Family", "Liberation Serif"};
    CHECK(matchInstalledFont(families, true, true).value_or(InstalledFont()).file ==
          shippedFontFolder() / "LiberationSerif-BoldItalic.ttf");
    CHECK(installedFontWith(U'é').value_or(InstalledFont()).file ==
          shippedFontFolder() / "LiberationSans-Regular.ttf");
    CHECK_FALSE(installedFontWith(U'\U0010FFF0'));
}

} // namespace orb::test
