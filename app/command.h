#pragma once

#include "engine/project/assets.h"
#include "engine/project/project.h"

#include <functional>

namespace orb {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// The command-line arguments of all subcommands. Each subcommand uses only a few.
struct Arguments {
    std::vector<std::string> files;
    std::string file;
    std::string output;
    std::string path;
    std::string xpath;
    std::string script;
    std::string size;
    std::string target;
    std::string level;
    std::string goal;
    std::string map;
    std::array<std::vector<std::string>, 3> layersByRole; ///< In the order of `LayerRole`.
    double seconds = 0;
    double budget = 60;
    std::uint64_t seed = 1;
    bool json = false;
    bool hash = false;
    bool zip = false;
    bool fit = false;
    bool editor = false;
    bool flat = false;
    bool metres = false;
    bool markdown = false;
    bool lua = false;
};

ExitStatus runCheck(const Arguments& arguments);
ExitStatus runExplore(const Arguments& arguments);
ExitStatus runFormat(const Arguments& arguments);
ExitStatus runQuery(const Arguments& arguments);
ExitStatus runSimulate(const Arguments& arguments);
ExitStatus runRender(const Arguments& arguments);
ExitStatus runExport(const Arguments& arguments);
ExitStatus runImport(const Arguments& arguments);
ExitStatus runMerge(const Arguments& arguments);
ExitStatus runSetupGit(const Arguments& arguments);
ExitStatus runSchema(const Arguments& arguments);
ExitStatus runEditor(const Arguments& arguments);

} // namespace orb
