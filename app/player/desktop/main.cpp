#include "app/player/player.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"
#include "engine/runtime/launch.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <SDL.h>

#include <iostream>

namespace orb {

namespace {

struct Arguments {
    std::string folder;
    std::string script;
    std::optional<double> seconds;
    bool isFullScreen = false;
    bool printsFrameTimes = false;
};

/// One who has started the game by a double-click sees no standard error, and gets a box.
int complain(const std::string& text) {
    std::cerr << text << '\n';
    if (!isStandardErrorRead()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, runningProgram().stem().string().c_str(), text.c_str(),
                                 nullptr);
    }
    return 1;
}

int failWith(std::string_view reason) {
    return complain(fmt::format("{}: error: {}", runningProgram().stem().string(), reason));
}

void printFrameTimes(std::vector<double> starts) {
    if (starts.size() < 3) {
        return;
    }
    std::adjacent_difference(starts.begin(), starts.end(), starts.begin());
    const std::span times = std::span(starts).subspan(2); // The first frame loads the images.
    std::ranges::sort(times);
    const auto at = [&](double share) {
        return 1000 * times[static_cast<std::size_t>(share * static_cast<double>(times.size() - 1))];
    };
    std::cout << fmt::format(
        "{} frames; ms between them: 1% {:.1f}, median {:.1f}, 99% {:.1f}, most {:.1f}\n", times.size(),
        at(0.01), at(0.5), at(0.99), at(1));
}

int playToTheEnd(Player& player, bool printsFrameTimes) {
    const auto clock = [start = std::chrono::steady_clock::now()] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    };
    std::vector<double> frameStarts;
    double nextFrame = 0;
    while (!player.isOver()) {
        const double now = clock();
        const double period = player.window().refreshPeriod();
        if (const Result<> drawn = player.frame(now, period); !drawn) {
            return failWith(drawn.error());
        }
        if (printsFrameTimes) {
            frameStarts.push_back(now);
        }
        // Where swapping waits for the screen, the swap sets the pace, so this must be a little quicker.
        nextFrame = std::max(nextFrame + 0.995 * period, clock());
        SDL_Delay(static_cast<Uint32>(1000 * std::max(nextFrame - clock(), 0.0)));
    }
    printFrameTimes(std::move(frameStarts));
    return player.hasScriptFailed() ? 1 : 0;
}

int play(const Arguments& arguments, const fs::path& ownData) {
    const bool isOwnGame = arguments.folder.empty();
    if (isOwnGame && !isFolder(ownData)) {
        return failWith(fmt::format(
            "the folder \"{}\" is not beside the program. Unpack the whole game, and keep it together",
            gameDataFolder));
    }
    Result<std::unique_ptr<Runtime>> runtime =
        isOwnGame ? launch(ownData, {}) : launch(arguments.folder, builtInFolder());
    if (!runtime) {
        return complain(runtime.error());
    }
    if (!arguments.script.empty()) {
        const Result<> played = playTest(**runtime, arguments.script, *arguments.seconds);
        return played ? 0 : failWith(played.error());
    }
    const Result<std::unique_ptr<Player>> player =
        Player::open(std::move(*runtime), arguments.isFullScreen, arguments.seconds);
    return player ? playToTheEnd(**player, arguments.printsFrameTimes) : failWith(player.error());
}

int run(int count, char** words) {
    Arguments arguments;
    CLI::App app{"Plays a game that Orbsmith has exported", runningProgram().stem().string()};
    app.set_version_flag("--version", "Orbsmith " ORBSMITH_VERSION);
    app.footer("F11 or Alt+Enter: full screen. Ctrl+Q: quit.\nExit status: 0 done, 1 the game or a script "
               "failed, 2 wrong usage.");
    if (ORBSMITH_IS_STANDALONE == 0) {
        app.add_option("DIR", arguments.folder, "A Game version's folder")->required();
    }
    app.add_flag("--fullscreen", arguments.isFullScreen, "Start in full screen");
    CLI::Option* seconds = app.add_option("--seconds", arguments.seconds, "Quit after this much play")
                               ->type_name("S")
                               ->check(CLI::NonNegativeNumber.description(""));
    app.add_option("--script", arguments.script,
                   "Play a Lua test at full speed with no window, and print a hash of the world")
        ->type_name("TEST.lua")
        ->needs(seconds);
    app.add_flag("--frame-times", arguments.printsFrameTimes, "At the end, print how evenly the frames came");
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return play(arguments, runningProgram().parent_path() / gameDataFolder);
}

} // namespace

} // namespace orb

// On Windows, SDL's own entry point calls this with the arguments as UTF-8.
int main(int count, char** words) {
    orb::attachToTerminal();
    orb::surviveFailedWrites();
    try {
        const int status = orb::run(count, words);
        // A query that ran too long may still be going, and must not meet the destructors of statics.
        std::fflush(nullptr);
        std::_Exit(status);
    } catch (const std::exception& error) {
        return orb::failWith(error.what());
    }
}
