#pragma once

#include "engine/pack/export.h"

namespace orb {

/// What to export, and where.
struct ExportChoice {
    fs::path folder;
    ExportForm form = ExportForm::Game;
    bool isWholeProject = true; ///< If the world is in one.
};

struct ExportOutcome {
    ExportChoice choice;
    Result<Summary> summary;
    std::vector<FileProblems> problems;
};

class OpenWorld;

/// An export of the open worlds as they stand, saved or not. It holds copies, so any thread may run it.
class ExportJob {
public:
    ExportJob(const OpenWorld& current, const std::vector<std::unique_ptr<OpenWorld>>& open,
              ExportChoice choice);

    ExportOutcome run(const Progress& progress = {}) const;

private:
    ExportChoice choice_;
    Assets assets_;
    fs::path source_;
    std::map<fs::path, World> open_;
};

} // namespace orb
