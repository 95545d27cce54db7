#pragma once

#include "engine/project/assets.h"
#include "engine/xml/world_reader.h"

namespace orb {

/// Worlds to ship together.
struct Shipment {
    struct Entry {
        fs::path path; ///< Relative to the root of `assets`.
        World world;
    };

    std::string name;
    std::vector<Entry> worlds; ///< The start world comes first.
    Assets assets;
    std::vector<std::string> includes; ///< Other files that the project lists.
    Classes classes;
    std::vector<fs::path> excluded; ///< Files and folders, in the root of `assets`.

    bool excludes(const fs::path& file) const;
};

struct FileProblems {
    fs::path file;
    Problems problems;
};

struct Gathering {
    Result<Shipment> shipment;
    std::vector<FileProblems> problems; ///< An entry for each file that has errors or warnings.
};

/// Reads a world, and finds all its problems.
using CheckedReader = std::function<Reading(const fs::path& file)>;

/// Reads all the worlds of a project's folder, or one world and the worlds that its scripts load, and
/// whatever the project includes. Fails if any world has an error.
Gathering gatherShipment(const fs::path& source, const Assets& assets, const CheckedReader& read);

} // namespace orb
