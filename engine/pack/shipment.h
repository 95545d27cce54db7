#pragma once

#include "engine/project/assets.h"
#include "engine/xml/world_reader.h"

namespace orb {

/// Hears how far a job is, from 0 to 1, and what it is at. False cancels the job.
using Progress = std::function<bool(double done, const std::string& doing)>;

/// The part of a job from `first` to `last`, as a job of its own. A null `whole` never cancels.
Progress partOf(Progress whole, double first, double last);

/// The same for one of `count` equal parts.
Progress partFor(const Progress& whole, std::size_t index, std::size_t count);
/// Fails if the job has been cancelled.
Result<> tell(const Progress& progress, double done, const std::string& doing);

/// Worlds to ship together.
struct Shipment {
    struct Entry {
        fs::path path; ///< Relative to the root of `assets`.
        World world;
    };

    std::string name;
    std::vector<Entry> worlds; ///< The start world first.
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
    std::vector<FileProblems> problems; ///< Of each file that has any, warnings too.
};

/// Gives a world, and all that is wrong with it.
using CheckedReader = std::function<Reading(const fs::path& file)>;

/// Reads all the worlds of a project's folder, or one world and those that its scripts lead on to, and
/// whatever the project includes. It refuses if any has an error.
Gathering gatherShipment(const fs::path& source, const Assets& assets, const CheckedReader& read,
                         const Progress& progress);

} // namespace orb
