// The part of ProjectFiles that imports the levels of other editors.

#include "editor/core/workspace/project_files.h"
#include "engine/platform/process.h"
#include "engine/project/project.h"

namespace orb {

Pending<Result<ImportDraft>> ProjectFiles::readDraft(ImportDraft draft) {
    const std::string label = "Importing " + draft.file.filename().string();
    const auto read = [draft = std::move(draft)] {
        return importFile(draft.file, {draft.root, builtInFolder()}, draft.options)
            .map([&](Imported imported) {
                return ImportDraft{draft.file, draft.root, draft.options, std::move(imported)};
            });
    };
    return jobs_.turn().then(
        *this, [=, this] { return jobs_.run(label, read).then(*this, orCancelled<ImportDraft>); });
}

Pending<bool> ProjectFiles::importOne(const fs::path& file, const std::shared_ptr<Opening>& opening) {
    const std::string name = file.filename().string();
    const auto report = [=](const Result<>& outcome) {
        if (!outcome && !wasCancelled(outcome)) {
            opening->refused.push_back({name, {{.message = outcome.error()}}, "was not imported"});
        }
        return !wasCancelled(outcome);
    };
    const auto take = [=, this](const std::optional<ImportDraft>& draft) -> Pending<bool> {
        if (!draft) {
            return false;
        }
        return takeDraft(*draft).then(*this, [=, warnings = draft->imported.warnings](const Result<>& taken) {
            if (taken && !warnings.empty()) {
                RefusedFile& partly =
                    opening->refused.emplace_back(RefusedFile{name, {}, "was imported, with warnings", true});
                for (const std::string& warning : warnings) {
                    partly.problems.push_back({.severity = Severity::Warning, .message = warning});
                }
            }
            return report(taken);
        });
    };
    // A level from outside any project is brought into the one that is open.
    const bool joinsOpenProject =
        tabs_.current().isInProject() && !isFile(rootFolderOf(file) / projectFileName);
    return readDraft({file, joinsOpenProject ? tabs_.current().assets().root : rootFolderOf(file)})
        .then(*this, [=, this](const Result<ImportDraft>& draft) -> Pending<bool> {
            if (!draft) {
                return report(tl::unexpected(draft.error()));
            }
            return reviewImport && !draft->imported.choices.empty() ? reviewImport(*draft).then(*this, take)
                                                                    : take(*draft);
        });
}

Pending<Result<>> ProjectFiles::takeDraft(ImportDraft draft) {
    using Worlds = std::vector<MeasuredWorld>;
    const auto write = [imported = std::move(draft.imported)] {
        Worlds worlds(imported.worlds.begin(), imported.worlds.end());
        passPointOfNoReturn();
        return writeImportedFiles(imported).map([&] { return std::move(worlds); });
    };
    const auto openAll = [this, root = draft.root](std::optional<Result<Worlds>> written) {
        return orCancelled(std::move(written)).map([&](Worlds worlds) {
            for (MeasuredWorld& measured : worlds) {
                const std::string title = worldFileNameOf(measured.world);
                auto world =
                    std::make_unique<OpenWorld>(tabs_.surroundings, std::move(measured), title, root);
                world->document.history().resetClean();
                tabs_.add(std::move(world));
            }
        });
    };
    return jobs_.turn().then(*this, [=, this, label = "Importing " + draft.file.filename().string()] {
        return jobs_.run(label, write).then(*this, openAll);
    });
}

} // namespace orb
