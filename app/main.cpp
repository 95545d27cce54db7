#include "app/console.h"
#include "engine/import/common/imported.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/pack/export.h"
#include "engine/platform/process.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace orb {
namespace {

using Run = ExitStatus (*)(const Arguments&);

std::string checkSeconds(const std::string& text) {
    const double seconds = parseNumber(text).value_or(-1);
    return seconds >= 0 && seconds <= 1e9
               ? ""
               : inQuotes(text) + " is not a number of seconds from 0 to 1000000000";
}

std::string checkSize(const std::string& text) {
    const auto isSide = [](const std::string& digits) {
        const bool isShort = !digits.empty() && digits.size() <= 5 &&
                             digits.find_first_not_of("0123456789") == std::string::npos;
        return isShort && std::stoi(digits) >= 1 && std::stoi(digits) <= limits::textureSide;
    };
    const std::size_t cross = text.find_first_of("xX");
    const bool isSize =
        cross != std::string::npos && isSide(text.substr(0, cross)) && isSide(text.substr(cross + 1));
    return isSize ? "" : inQuotes(text) + " is not a size such as 1280x720, with sides from 1 to 16384";
}

std::vector<std::string> exportTargets() {
    std::vector<std::string> names;
    for (const Exporter& exporter : exporters) {
        if (!exporter.isFlat() && exporter.playing != Exporter::Playing::InOrbsmithPlayer) {
            names.emplace_back(exporter.name);
        }
    }
    return names;
}

std::string checkPath(const std::string& text) {
    return text.empty() ? "the path is blank" : "";
}

class CommandLine {
public:
    CommandLine() {
        app_.allow_windows_style_options(false); // An XPath starts with a slash too.
        app_.set_version_flag("--version", "Orbsmith " ORBSMITH_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("With no subcommand, opens the editor.\nExit status: 0 done, 1 errors in the input or a "
                    "failed job, 2 wrong usage.");
        app_.add_option("FILE", arguments_.files, "Worlds to open in the editor");
        addFileCommands();
        addPlayingCommands();
    }

    /// The first word is the program's name.
    ExitStatus run(const std::vector<std::string>& words) {
        try {
            app_.parse(std::vector(words.rbegin(), std::prev(words.rend()))); // CLI11 takes them last first.
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? Done : WrongUsage;
        }
        if (run_ == nullptr && !arguments_.files.empty() && isMistypedCommand(arguments_.files.front())) {
            return WrongUsage;
        }
        return (run_ != nullptr ? run_ : runEditor)(arguments_);
    }

private:
    CLI::App& add(std::string_view name, Run function, const std::string& description,
                  const std::string& file = {}) {
        names_.push_back(name);
        CLI::App& command = *app_.add_subcommand(std::string(name), description);
        command.footer("")->callback([this, function] { run_ = function; });
        if (!file.empty()) {
            command.add_option("FILE", arguments_.file, file)->required();
        }
        return command;
    }

    CLI::Option* addOutput(CLI::App& command, const std::string& flags, const std::string& description) {
        return command.add_option(flags, arguments_.output, description)->type_name("PATH")->check(checkPath);
    }

    CLI::Option* addSeconds(CLI::App& command, const std::string& description) {
        return command.add_option("--seconds", arguments_.seconds, description)
            ->type_name("S")
            ->check(checkSeconds);
    }

    void addFileCommands() {
        const std::string world = "A world, or - for standard input";
        CLI::App& check = add("check", runCheck, "Report every problem");
        check.add_option("FILE", arguments_.files, "Worlds, or project or Game folders")->required();
        check.add_flag("--json", arguments_.json, "Print the problems as a JSON array, on standard output");

        addOutput(add("format", runFormat, "Write a world in canonical form", world), "-o,--output",
                  "In place of standard output; it may be FILE itself");

        add("query", runQuery, "Print what an XPath 1.0 expression finds, default values included", world)
            .add_option("XPATH", arguments_.xpath, "Such as //Body[@Mass>10]")
            ->required();

        CLI::App& exported = add("export", runExport, "Build a game to send to anyone, or its data alone",
                                 "A world, or a project's folder");
        addOutput(exported, "-o,--output", "A new or empty folder, or an earlier export")->required();
        CLI::Option* flat = exported.add_flag("--flat", arguments_.flat,
                                              "Write flat files for any other engine, into any folder");
        exported.add_flag("--metres", arguments_.metres, "In metres, with Y up")->needs(flat);
        exported.add_flag("--json", arguments_.json, "As JSON")->needs(flat);
        CLI::Option* target = exported
                                  .add_option("--for", arguments_.target,
                                              "Make a game that runs there, or levels for that engine")
                                  ->type_name("TARGET")
                                  ->transform(CLI::IsMember(exportTargets(), CLI::ignore_case))
                                  ->excludes(flat);
        exported
            .add_flag("--zip", arguments_.zip,
                      "Add an archive for itch.io. If PATH ends in .zip, write only that")
            ->needs(target);

        CLI::App& imported =
            add("import", runImport, "Convert another editor's level, and say what was chosen",
                "A Tiled map or world, an LDtk project, or a R.U.B.E scene's exported .json");
        addOutput(imported, "-o,--output",
                  "The world to write; for all of an LDtk project's levels, a folder")
            ->required();
        imported.add_option("--level", arguments_.level, "Of several levels, take only this one")
            ->type_name("NAME");
        for (std::size_t role = 0; role < layerRoleNames.size(); ++role) {
            imported
                .add_option(fmt::format("--{}", layerRoleNames[role]), arguments_.layersByRole[role],
                            "Give a layer this role. It can be repeated")
                ->type_name("LAYER")
                ->allow_extra_args(false);
        }

        CLI::App& merge =
            add("merge", runMerge, "Merge two changed worlds by Element and property, as git's merge driver");
        merge.add_option("FILES", arguments_.files, "BASE OURS THEIRS: worlds, shared Layers or prefabs")
            ->expected(3)
            ->required();
        addOutput(merge, "-o,--output", "In place of OURS");
        merge
            .add_option("--path", arguments_.path,
                        "The file's own path, for messages and to find its project")
            ->type_name("PATH");

        add("setup-git", runSetupGit, "Have a git clone merge worlds with this program")
            .add_option("DIR", arguments_.file, "A project's folder; by default, the one that you are in");

        CLI::App& schema = add("schema", runSchema, "Print the XML Schema of world files");
        schema.add_flag("--lua", arguments_.lua, "Print the definitions for the Lua language server instead");
        schema.add_flag("--markdown", arguments_.markdown,
                        "Print a reference page instead: of the properties, or with --lua of the Lua API");
        addOutput(schema, "-o,--output", "In place of standard output");
    }

    void addPlayingCommands() {
        const std::string world = "A world, or a project or Game folder";
        CLI::App& simulate = add("simulate", runSimulate, "Play a world at full speed", world);
        addSeconds(simulate, "How much simulated time to play")->required();
        simulate
            .add_option("--script", arguments_.script,
                        "A Lua test, which starts after OnLoad and must end in time")
            ->type_name("TEST.lua")
            ->check(checkPath);
        addOutput(simulate, "--save", "Write the world as it then stands, velocities included");
        simulate.add_flag("--hash", arguments_.hash, "Print a hash of the world as it then stands");

        CLI::App& explore =
            add("explore", runExplore, "Let a robot look for a way to the goal, by input alone", world);
        explore
            .add_option(
                "--goal", arguments_.goal,
                "An Element to touch, or words for a Sprite to show; by default, the last Goal Behaviour")
            ->type_name("NAME");
        explore.add_option("--budget", arguments_.budget, "How long to look at most; by default, 60")
            ->type_name("SECONDS")
            ->check(checkSeconds);
        explore.add_option("--seed", arguments_.seed, "Another number gives other attempts")->type_name("N");
        addOutput(explore, "-o,--output", "Write the way as a test for simulate --script")
            ->type_name("TEST.lua");
        explore.add_option("--map", arguments_.map, "Draw where the player has been, in the first world")
            ->type_name("OUT.png")
            ->check(checkPath);

        CLI::App& render = add("render", runRender, "Draw the game's view as a PNG", world);
        addOutput(render, "-o,--output", "The PNG to write")->required();
        render.add_option("--size", arguments_.size, "By default, the World's Resolution")
            ->type_name("WxH")
            ->check(checkSize);
        addSeconds(render, "Play this long first");
        render.add_flag("--fit", arguments_.fit, "Frame everything");
        render.add_flag("--editor", arguments_.editor, "Add gears, Shapes and Joints");
    }

    bool isMistypedCommand(const std::string& word) const {
        if (word.find_first_of("./\\") != std::string::npos || isFile(word) || isFolder(word)) {
            return false;
        }
        fail("orbsmith", fmt::format("{} is neither a file nor a subcommand; the nearest is {}",
                                     inQuotes(word), nearestName(word, names_)));
        return true;
    }

    CLI::App app_{"Orbsmith: an editor for 2D physics levels", "orbsmith"};
    Arguments arguments_;
    std::vector<std::string_view> names_;
    Run run_ = nullptr;
};

} // namespace
} // namespace orb

int main(int count, char** words) {
    orb::attachToTerminal();
    orb::surviveFailedWrites();
    try {
        return orb::CommandLine().run(orb::commandLineOf(count, words));
    } catch (const std::bad_alloc&) {
        return orb::fail("orbsmith", "there is not enough memory for this");
    } catch (const std::exception& error) {
        return orb::fail("orbsmith", error.what());
    }
}
