#include "editor/core/workspace/project_files.h"

#include "editor/core/operations/elements/layers.h"
#include "engine/import/import.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"

namespace orb {

ProjectFiles::ProjectFiles(JobQueue& jobs, Tabs& tabs, ProblemList& problems, OpenScripts& scripts)
    : jobs_(jobs), tabs_(tabs), problems_(problems), scripts_(scripts) {
    connect(&problems, &ProblemList::filesChanged, this, &ProjectFiles::reloadAssets);
    const auto afterStep = [this] {
        if (!tabs_.current().document.history().canRedo()) {
            tabs_.current().keepPrefabsCurrent();
        }
    };
    connect(&tabs, &Tabs::historyChanged, this, afterStep, Qt::QueuedConnection);
}

Pending<std::vector<fs::path>> ProjectFiles::open(const std::vector<fs::path>& files) {
    const auto opening = std::make_shared<Opening>();
    const auto openAt = [=, this](std::size_t index) {
        return jobs_.turn().then(*this, [this, opening, file = files[index]] {
            return isForeignFile(file) ? importOne(file, opening) : openOne(file, opening);
        });
    };
    return forEachInTurn(*this, files.size(), openAt).then(*this, [this, opening] {
        const std::vector<RefusedFile>& refused = opening->refused;
        if (!refused.empty() || !opening->opened.empty()) {
            problems_.setRefused(refused, !refused.empty());
        }
        if (!refused.empty()) {
            emit notice(fmt::format("{} {}: see Problems", refused.front().file, refused.front().verdict));
        }
        return opening->opened;
    });
}

Pending<> ProjectFiles::openSample(const fs::path& file) {
    const auto untouched = std::ranges::find_if(tabs_.all(), [&](const std::unique_ptr<OpenWorld>& each) {
        return each->file().empty() && each->title() == file.filename() && !each->document.isModified();
    });
    if (untouched != tabs_.all().end()) {
        tabs_.setCurrent(static_cast<std::size_t>(untouched - tabs_.all().begin()));
        return {};
    }
    return open({file}).then(*this, [this](const std::vector<fs::path>& opened) {
        if (!opened.empty()) {
            tabs_.current().detach();
            tabs_.noteTitles();
        }
    });
}

Pending<Result<>> ProjectFiles::recover(UnsavedWork work) {
    if (work.isScript) {
        scripts_.recover(work);
        return {};
    }
    const auto opening = std::make_shared<Opening>();
    const auto openItsFile = [this, opening, file = work.file] {
        return file.empty() ? Pending<bool>(true) : openOne(file, opening);
    };
    return jobs_.turn()
        .then(*this, openItsFile)
        .then(*this, [this, opening, work = std::move(work)](bool goesOn) -> Pending<Result<>> {
            if (!goesOn) {
                return orCancelled<void>({});
            }
            if (opening->opened.empty() || tabs_.current().document.isModified()) {
                tabs_.add(std::make_unique<OpenWorld>(tabs_.surroundings, newWorld(), work.title, work.root));
            }
            tabs_.quietCurrent();
            return tabs_.current().recover(work).then(*this, [this](const Result<>& recovered) {
                reloadAssets();
                tabs_.noteTitles();
                return recovered;
            });
        });
}

Pending<Result<>> ProjectFiles::saveAs(const fs::path& file) {
    OpenWorld& world = tabs_.current();
    for (const auto& other : tabs_.all()) {
        if (other.get() != &world && other->isKeptIn(file)) {
            return failure("it is open in another tab");
        }
    }
    return world.saveAs(file).then(world.document,
                                   [this, &world, root = world.assets().root](const Result<>& saved) {
                                       return saved.map([&] {
                                           if (root != world.assets().root) {
                                               reloadAssets();
                                           }
                                           tabs_.noteTitles();
                                           emit notice("Saved " + world.title());
                                       });
                                   });
}

Pending<Result<std::string>> ProjectFiles::saveTileset(Tileset tileset, const fs::path& file,
                                                       Replacing replacing) {
    const auto save = [=, tileset = std::move(tileset), assets = tabs_.current().assets()] {
        passPointOfNoReturn();
        return makeFolders(file.parent_path())
            .and_then([&] { return writeFile(file, tilesetBytesFor(tileset, assets, file), replacing); })
            .map([&] { return assets.pathTo(file); });
    };
    return jobs_.turn()
        .then(*this, [=, this] { return jobs_.run("Saving " + file.filename().string(), save); })
        .then(*this, [this](const std::optional<Result<std::string>>& path) {
            reloadAssets();
            return jobs_.turn().then(*this, [path] { return orCancelled(path); });
        });
}

void ProjectFiles::reloadAssets() {
    if (std::exchange(isReloadWaiting_, true)) {
        return;
    }
    jobs_.turn()
        .then(*this,
              [this] {
                  isReloadWaiting_ = false;
                  return tabs_.current().followDisk();
              })
        .then(*this, [this] {
            if (const auto& play = tabs_.current().play) {
                play->reloadScripts();
            }
            problems_.recheck();
            emit assetsChanged();
        });
}

Pending<bool> ProjectFiles::openOne(const fs::path& given, const std::shared_ptr<Opening>& opening) {
    const tl::expected<fs::path, Problem> start = startWorldOf(given);
    if (!start) {
        opening->refused.push_back({(projectFolderOf(given) / projectFileName).string(), {start.error()}});
        return true;
    }
    const fs::path& file = *start;
    if (tabs_.showFile(file)) {
        opening->opened.push_back(tabs_.current().file());
        return true;
    }
    const std::string name = (file.has_filename() ? file.filename() : file).string();
    return jobs_.run("Opening " + name, [file] { return loadToEdit(file); })
        .then(*this, [this, opening, name](std::optional<tl::expected<LoadedWorld, Problems>> loaded) {
            if (loaded && *loaded) {
                tabs_.add(std::make_unique<OpenWorld>(tabs_.surroundings, std::move(**loaded)));
                opening->opened.push_back(tabs_.current().file());
            } else if (loaded) {
                opening->refused.push_back({name, std::move(loaded->error())});
            }
            return loaded.has_value();
        });
}

} // namespace orb
