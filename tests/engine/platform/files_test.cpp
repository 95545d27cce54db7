#include "engine/platform/files.h"
#include "tests/support/worlds.h"

#include <thread>

namespace orb::test {

TEST_CASE("A write replaces only what it says it may") {
    const Scratch folder;
    const fs::path file = folder.write("a.world.xml", "theirs");
    CHECK(writeFile(file, "mine", Replacing::only(fingerprintOf("old"))).error() ==
          "something else has changed the file");
    CHECK_FALSE(writeFile(file, "mine", Replacing::nothing()));
    CHECK(folder.read(file) == "theirs");
    CHECK(std::distance(fs::directory_iterator(file.parent_path()), {}) == 1);
    CHECK(writeFile(file, "mine", Replacing::only(fingerprintOf("theirs"))));
    fs::remove(file);
    CHECK(writeFile(file, "again", Replacing::only(fingerprintOf("mine"))));
}

TEST_CASE("A save into a folder that is not there says so") {
    const Scratch folder;
    CHECK(writeFile(folder / "gone/a.world.xml", "new", Replacing::anything()).error() ==
          "cannot write the file: No such file or directory");
}

TEST_CASE("A path holds any Unicode") {
    const Scratch folder;
    const std::string name = "vallée-谷/🌄 Ωμέγα.world.xml";
    const fs::path file = folder.write(name, "text");
    CHECK(readFile(resolved(file)) == "text");
    CHECK(pathFrom(folder / "", fs::directory_iterator(file.parent_path())->path()) == name);
    CHECK_FALSE(readFile(folder / "\xFF not UTF-8"));
}

TEST_CASE("A name exists only as it is spelled") {
    const Scratch folder;
    folder.write("Art/Hero.png", "");
    CHECK(existsAsSpelled(folder / "Art/Hero.png"));
    CHECK(existsAsSpelled(folder / "Art/.."));
    CHECK_FALSE(existsAsSpelled(folder / "Art/hero.png"));
    CHECK_FALSE(existsAsSpelled(folder / "Art/*.png"));
}

TEST_CASE("A file's stamp tells apart two writes within one second") {
    const Scratch folder;
    const fs::path file = folder.write("a.png", "one");
    const FileStamp first = FileStamp::of(file);
    CHECK(FileStamp::of(file) == first);
    std::this_thread::sleep_for(std::chrono::milliseconds(30)); // Longer than a tick of the disk's clock.
    folder.write("a.png", "two");
    CHECK(FileStamp::of(file).modified > first.modified);
}

} // namespace orb::test
