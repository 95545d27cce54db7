#include "tests/app/program.h"

#include <QTest>

namespace orb::test {

namespace {

/// The editor on a display of its own, driven by xdotool.
class Desktop {
public:
    Desktop() {
        server_.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir",
                               (folder / "").c_str(), "-screen", "0", "1600x900x24"});
        REQUIRE(server_.waitForReadyRead(patience));
        display_ = ':' + server_.readLine().trimmed();
    }

    ~Desktop() {
        for (QProcess* process : {&editor_, &server_}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void start(const QStringList& files) {
        prepare(editor_, folder, display_);
        editor_.start(ORBSMITH_PROGRAM, files);
        awaitTitle("^a.world.xml - ");
        send("search --onlyvisible --name Orbsmith windowfocus --sync");
    }

    void startPlayer(const QString& game, const QString& title) {
        prepare(editor_, folder, display_);
        editor_.start(ORBSMITH_PROGRAM "-player", {game});
        awaitTitle(title);
        send("search --onlyvisible --name " + title + " windowfocus --sync");
    }

    /// Waits for a line that a script prints.
    std::string said() {
        REQUIRE((editor_.canReadLine() || editor_.waitForReadyRead(patience)));
        return editor_.readLine().trimmed().toStdString();
    }

    void kill() {
        editor_.kill();
        editor_.waitForFinished();
    }

    void quit() {
        send("key ctrl+q");
        REQUIRE(editor_.waitForFinished(patience));
        CHECK((editor_.exitStatus() == QProcess::NormalExit && editor_.exitCode() == 0));
    }

    void send(const QString& words) const { run(folder, "xdotool", words.split(' '), display_); }

    void setLayout(const QString& layout) const {
        send("key shift"); // The first key that xdotool sends brings a layout of its own.
        REQUIRE(run(folder, "setxkbmap", {layout}, display_).status == 0);
    }

    void drag(QPoint from, QPoint to) const {
        const auto move = [](QPoint point) {
            return QString("mousemove %1 %2").arg(point.x()).arg(point.y());
        };
        send(QStringList{move(from), "mousedown 1", move((from + to) / 2), move(to), "mouseup 1"}.join(' '));
    }

    void awaitTitle(const QString& pattern) const {
        REQUIRE(QTest::qWaitFor(
            [&] {
                return run(folder, "xdotool", {"search", "--onlyvisible", "--name", pattern}, display_)
                           .status == 0;
            },
            patience));
    }

    /// Until the pixel is, or is not, the new world's sky under the grid.
    void awaitSky(QPoint point, bool isSky) const {
        const auto isBlue = [&] {
            const std::string dump = folder.read("Xvfb_screen0");
            const auto pixel = dump.end() - std::ptrdiff_t{4} * ((900 - point.y()) * 1600 - point.x());
            return static_cast<unsigned char>(pixel[0]) > static_cast<unsigned char>(pixel[2]) + 40;
        };
        REQUIRE(QTest::qWaitFor([&] { return isBlue() == isSky; }, patience));
    }

    Scratch folder;

private:
    static constexpr int patience = 60'000;

    QProcess server_;
    QProcess editor_;
    QString display_;
};

} // namespace

TEST_CASE_METHOD(Desktop, "A level is drawn and played and saved and reopened in the real window") {
    const QPoint start(790, 290);
    const QPoint landing(790, 560);
    folder.write(
        "a.world.xml",
        R"(<World Background="0.5 0.75 1 1"><Layer><WorldSpace Position="640 360"/></Layer></World>)");
    this->start({"a.world.xml"});
    awaitSky(start, true);

    send("key r");
    drag({500, 600}, {1100, 660});
    send("key d");
    drag({760, 260}, {860, 360});
    awaitSky(start, false);

    send("key F5");
    awaitSky(landing, false);
    awaitSky(start, true);
    send("key F5");
    awaitSky(start, false);

    send("key ctrl+s");
    awaitTitle("^a.world.xml - ");
    quit();
    const std::string saved = folder.read("a.world.xml");
    const World world = worldFrom(saved);
    CHECK(allOf(world, Kind::Shape).size() == 2);
    CHECK(allOf(world, Kind::Body).at(0)->as<Body>().velocity == Vec2{});

    this->start({});
    awaitSky(landing, true);
    awaitSky(start, false);
    send("key ctrl+s");
    quit();
    CHECK(folder.read("a.world.xml") == saved);
}

TEST_CASE_METHOD(Desktop, "A killed editor leaves a recovery file and one that quits leaves none") {
    const auto copies = [&] {
        std::vector<std::string> texts;
        std::error_code ignored;
        for (const auto& entry :
             fs::recursive_directory_iterator(folder / ".local/share/orbsmith/recovery", ignored)) {
            if (entry.path().extension() == ".recovery") {
                texts.push_back(readFile(entry.path()).value_or(""));
            }
        }
        return texts;
    };
    folder.write(
        "a.world.xml",
        R"(<World Background="0.5 0.75 1 1"><Layer><WorldSpace Position="640 360"/></Layer></World>)");
    start({"a.world.xml"});
    awaitSky({790, 290}, true);
    send("key c");
    drag({700, 400}, {760, 400});
    REQUIRE(QTest::qWaitFor([&] { return !copies().empty(); }, 60'000));
    const bool isKilled = GENERATE(true, false);
    if (isKilled) {
        kill();
        CHECK_THAT(copies().at(0), Catch::Contains("Circle"));
    } else {
        send("key ctrl+s");
        awaitTitle("^a.world.xml - ");
        quit();
        CHECK(copies().empty());
    }
}

TEST_CASE_METHOD(Desktop,
                 "The player draws a Game version and letterboxes it and gives it the keys and the mouse") {
    folder.write(
        "a.world.xml",
        R"(<World Name="Tiny" Resolution="400 200" Background="0.5 0.75 1 1"><Layer><WorldSpace Position="200 100">
        <Event Name="OnKey">if down then print(key, math.floor(orb.mouse().x + 0.5), math.floor(orb.mouse().y + 0.5)) end</Event>
        <StaticBody><Sprite Position="100 50" Size="200 100" Color="1 0 0 1"/></StaticBody></WorldSpace></Layer></World>)");
    REQUIRE(run(folder, ORBSMITH_PROGRAM, {"export", "a.world.xml", "-o", "game"}).status == 0);
    const Outcome blind = run(folder, ORBSMITH_PROGRAM "-player", {"game"});
    CHECK(blind.status == 1);
    CHECK_THAT(blind.errors, Catch::Contains("needs a display"));

    startPlayer("game", "Tiny");
    send("search --name Tiny windowmove 0 0 windowsize 800 800");
    awaitSky({790, 590}, true);
    awaitSky({100, 500}, true);
    awaitSky({100, 300}, false);
    awaitSky({790, 100}, false);
    send("mousemove 600 500 click 1");
    CHECK(said() == "MouseLeft\t300\t150");
    send("key space");
    CHECK(said() == "Space\t300\t150");
    quit();
}

TEST_CASE_METHOD(Desktop, "The player's keys go by their place on the keyboard and none sticks") {
    folder.write(
        "a.world.xml",
        R"(<World Name="Tiny"><Layer><WorldSpace><Event Name="OnKey">print(key, down)</Event></WorldSpace></Layer></World>)");
    setLayout(GENERATE(as<QString>(), "ru", "fr"));
    startPlayer("a.world.xml", "Tiny");
    // By their scan codes: W, and then 1 with Shift going down before it comes up.
    send("key 25 keydown 10 keydown 50 keyup 10 keyup 50");
    for (const char* line : {"W\ttrue", "W\tfalse", "1\ttrue", "Shift\ttrue", "1\tfalse", "Shift\tfalse"}) {
        CHECK(said() == line);
    }
}

} // namespace orb::test
