#include "app/player/player_window.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/runtime/launch.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QGuiApplication>
#include <QScreen>

#include <iostream>

namespace orb {

namespace {

struct Arguments {
    std::string folder;
    std::optional<double> seconds;
    bool isFullScreen = false;
    bool printsFrameTimes = false;
};

/// Qt aborts if it cannot reach a display.
void printQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << message.toStdString() << '\n';
        return;
    }
    const bool hasScreen = !QGuiApplication::screens().empty();
    std::cerr << "orbsmith-player: error: "
              << (hasScreen ? message.toStdString() : "the player needs a display") << '\n';
    std::_Exit(1);
}

void printFrameTimes(std::vector<double> times) {
    if (times.empty()) {
        return;
    }
    std::ranges::sort(times);
    const auto at = [&](double share) {
        return 1000 * times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
    };
    fmt::print("{} frames; ms between them: 1% {:.1f}, median {:.1f}, 99% {:.1f}, most {:.1f}\n",
               times.size(), at(0.01), at(0.5), at(0.99), at(1));
}

/// The Resolution, or as much of it as the screen has room for.
QSize firstSize(Vec2 resolution, const QScreen& screen) {
    const QSize wanted(static_cast<int>(std::lround(resolution.x)),
                       static_cast<int>(std::lround(resolution.y)));
    const QSize room = screen.availableSize();
    return wanted.boundedTo(room) == wanted ? wanted : wanted.scaled(room * 0.9, Qt::KeepAspectRatio);
}

int play(const Arguments& arguments) {
    const Result<std::unique_ptr<Runtime>> launched = launch(arguments.folder, builtInFolder());
    if (!launched) {
        std::cerr << launched.error() << '\n';
        return 1;
    }
    Runtime& runtime = **launched;
    qInstallMessageHandler(printQtMessage);
    std::string name = "orbsmith-player";
    std::array<char*, 2> words{name.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, words.data());

    const WorldSettings& settings = runtime.world().settings;
    const std::string project = loadProjectFile(runtime.assets().root).value_or(ProjectFile{}).name;
    PlayerWindow window(runtime);
    window.quitsAt = arguments.seconds;
    window.recordsFrames = arguments.printsFrameTimes;
    window.setTitle(QString::fromStdString(project.empty() ? settings.name : project));
    window.resize(firstSize(settings.resolution, *window.screen()).expandedTo(window.minimumSize()));
    window.setVisibility(arguments.isFullScreen ? QWindow::FullScreen : QWindow::Windowed);
    window.requestActivate();
    QGuiApplication::exec();
    printFrameTimes(window.frameTimes());
    return window.hasFailed() ? 1 : 0;
}

int run(int count, char** words) {
    Arguments arguments;
    CLI::App app{"Plays a game that Orbsmith has exported", "orbsmith-player"};
    app.set_version_flag("--version", "Orbsmith " ORBSMITH_VERSION);
    app.footer("F11 or Alt+Enter: full screen. Ctrl+Q: quit.\nExit status: 0 done, 1 the game or a script "
               "failed, 2 wrong usage.");
    app.add_option("DIR", arguments.folder, "A Game version's folder")->required();
    app.add_flag("--fullscreen", arguments.isFullScreen, "Start in full screen");
    app.add_option("--seconds", arguments.seconds, "Quit after this much play")
        ->type_name("S")
        ->check(CLI::NonNegativeNumber.description(""));
    app.add_flag("--frame-times", arguments.printsFrameTimes, "At the end, print how evenly the frames came");
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return play(arguments);
}

} // namespace

} // namespace orb

int main(int count, char** words) {
    orb::surviveFailedWrites();
    try {
        return orb::run(count, words);
    } catch (const std::exception& error) {
        std::cerr << "orbsmith-player: error: " << error.what() << '\n';
        return 1;
    }
}
