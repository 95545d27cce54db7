#include "editor/ui/files/file_flow.h"

#include "editor/ui/files/prompts.h"
#include "editor/ui/widgets/text.h"
#include "engine/import/import.h"
#include "engine/platform/desktop.h"
#include "engine/platform/process.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QWidget>

namespace orb {

namespace {

constexpr int mostRecent = 10;

fs::path unusedProjectFolder() {
    fs::path folder = toPath(QStandardPaths::writableLocation(isWindows ? QStandardPaths::DocumentsLocation
                                                                        : QStandardPaths::HomeLocation))
                          .make_preferred() /
                      "My Game";
    for (int number = 2; isFolder(folder) || isFile(folder); ++number) {
        folder.replace_filename(fmt::format("My Game {}", number));
    }
    return folder;
}

std::string newsOfChangeTo(const fs::path& file) {
    return file.filename().string() + " has been changed by something else.";
}

} // namespace

FileFlow::FileFlow(Workspace& workspace, QWidget& window, PanelRequests& panels, QSettings& settings)
    : workspace_(workspace), window_(window), panels_(panels), settings_(settings) {
    connect(&workspace.files, &ProjectFiles::assetMoved, this, &FileFlow::followInRecent);
}

Pending<bool> FileFlow::openAtStart(const std::vector<fs::path>& files) {
    std::vector<fs::path> wanted = files;
    if (wanted.empty()) {
        for (const QString& file : settings_.value("files/open").toStringList()) {
            wanted.push_back(toPath(file));
        }
        std::erase_if(wanted, [](const fs::path& file) { return !isFile(file); });
    }
    if (!wanted.empty()) {
        return open(wanted).then(*this, [] { return true; });
    }
    const std::vector<fs::path> all = samples();
    return (all.empty() ? Pending<>() : openSample(all.front())).then(*this, [] { return false; });
}

Pending<> FileFlow::open(const std::vector<fs::path>& files) {
    if (files.empty()) {
        return {};
    }
    return workspace_.files.open(files).then(*this, [this](const std::vector<fs::path>& opened) {
        for (const fs::path& file : opened) {
            remember(file);
        }
    });
}

void FileFlow::chooseAndOpen() {
    chooseFilesToRead(
        window_, "Open", startFolder(),
        toQString(fmt::format("Levels (*.world.xml *.prefab.xml project.xml {})", importPatterns())))
        .then(*this, [this](const std::vector<fs::path>& files) { open(files); });
}

void FileFlow::chooseAndImport() {
    chooseFilesToRead(window_, "Import", startFolder(), toQString(importFilter()))
        .then(*this, [this](const std::vector<fs::path>& files) { open(files); });
}

Pending<bool> FileFlow::save() {
    const fs::path file = workspace_.current().file();
    return file.empty() ? saveAs() : write(file);
}

Pending<bool> FileFlow::saveAs() {
    return chooseFileToWrite(window_, "Save As", startFolder() / workspace_.current().title(),
                             workspace_.world().settings.isPrefab ? prefabSuffix : worldSuffix)
        .then(workspace_.document(),
              [this](const fs::path& file) { return file.empty() ? Pending<bool>(false) : write(file); });
}

Pending<bool> FileFlow::close(std::size_t index) {
    OpenWorld* world = workspace_.tabs.all()[index].get();
    return mayDiscard(index).then(world->document, [this, world](bool mayClose) {
        const auto& all = workspace_.tabs.all();
        if (mayClose) {
            workspace_.tabs.close(static_cast<std::size_t>(
                std::ranges::find(all, world, &std::unique_ptr<OpenWorld>::get) - all.begin()));
        }
        return mayClose;
    });
}

Pending<bool> FileFlow::prepareToQuit() {
    return workspace_.jobs.turn()
        .then(*this, [this] { return workspace_.scripts.mayClose(); })
        .then(*this,
              [this](bool mayGo) {
                  const auto mayDiscardAt = [this](std::size_t index) { return mayDiscard(index); };
                  return mayGo ? forEachInTurn(*this, workspace_.tabs.all().size(), mayDiscardAt)
                               : Pending<bool>(false);
              })
        .then(*this, [this](bool mayGo) {
            QStringList files;
            for (const auto& world : workspace_.tabs.all()) {
                if (!world->file().empty()) {
                    files << toQString(world->file().string());
                }
            }
            if (mayGo) {
                settings_.setValue("files/open", files);
            }
            return mayGo;
        });
}

void FileFlow::newProject(const std::string& templateName) {
    chooseFolder(window_, "New Project, in a new or empty folder", "&Create", unusedProjectFolder())
        .then(*this, [this, templateName](const fs::path& folder) {
            if (!folder.empty()) {
                openCopyOf(builtInFolder() / "templates" / templateName, folder, folder.filename().string());
            }
        });
}

void FileFlow::openProject() {
    chooseExistingFolder(window_, "Open Project", workspace_.current().assets().root.parent_path())
        .then(*this, [this](const fs::path& folder) {
            if (!folder.empty()) {
                open({folder}).then(*this, [this] { panels_.showPanel("Project"); });
            }
        });
}

Pending<> FileFlow::openSample(const fs::path& sample) {
    const fs::path copy = toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
                          "orbsmith/samples" / sample.filename();
    if (!isFolder(sample)) {
        return workspace_.files.openSample(sample);
    }
    return isFile(copy / projectFileName)
               ? open({copy})
               : openCopyOf(sample, copy, loadProjectFile(sample).value_or(ProjectFile{}).name);
}

void FileFlow::makeLayerShared() {
    OpenWorld& world = workspace_.current();
    const auto chooseFile = [this, &world](bool isSaved) -> Pending<fs::path> {
        const Layer* layer = world.document.world().settings.layerOf(world.document.activeSpace());
        if (!isSaved || layer == nullptr) {
            return {};
        }
        const QString name = fileNameFor(layer->name);
        return chooseFileToWrite(
            window_, "Make Shared",
            projectFolder("layers") / (toPath(name.isEmpty() ? "layer" : name) += layerSuffix), layerSuffix);
    };
    const auto share = [this, &world](const fs::path& file) {
        if (!file.empty()) {
            world.makeLayerShared(world.document.activeSpace(), file)
                .then(*this, [this, file](const Result<>& made) {
                    if (made) {
                        workspace_.notify("The Layer is now kept in " + file.filename().string());
                    }
                });
        }
    };
    (world.file().empty() ? saveAs() : Pending<bool>(true))
        .then(world.document, chooseFile)
        .then(world.document, share);
}

void FileFlow::addSharedLayer() {
    OpenWorld& world = workspace_.current();
    chooseFilesToRead(window_, "Add Shared Layer", projectFolder("layers"), "Shared Layers (*.layer.xml)")
        .then(world.document, [&world](const std::vector<fs::path>& files) {
            for (const fs::path& file : files) {
                world.addSharedLayer(file);
            }
        });
}

QStringList FileFlow::recentFiles() const {
    return settings_.value("files/recent").toStringList();
}

std::vector<fs::path> FileFlow::samples() {
    const fs::path folder = builtInFolder() / "samples";
    std::vector<fs::path> found = worldsIn(folder);
    for (const QString& name :
         QDir(toQString(folder.string())).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        found.push_back(folder / toPath(name));
    }
    return found;
}

QString FileFlow::titleOf(const fs::path& sample) {
    QStringList words = toQString(sample.filename().string()).section('.', 0, 0).split('-');
    for (QString& word : words) {
        word = word.left(1).toUpper() + word.mid(1);
    }
    return words.join(' ');
}

Pending<bool> FileFlow::write(const fs::path& file) {
    OpenWorld& world = workspace_.current();
    if (!world.isKeptIn(file) || world.findChangedOnDisk() != world.file()) {
        return settleConflicts().then(world.document, [this, file](bool areSettled) {
            return areSettled ? writeUnasked(file) : Pending<bool>(false);
        });
    }
    return ask(window_, newsOfChangeTo(file), "Overwriting it loses those changes.",
               {"Save &As…", "&Overwrite"})
        .then(world.document, [this, &world, file](int answer) {
            if (answer != 1) {
                return answer == 0 ? saveAs() : Pending<bool>(false);
            }
            world.ignoreDisk();
            return write(file);
        });
}

Pending<bool> FileFlow::settleConflicts() {
    OpenWorld& world = workspace_.current();
    const std::vector<fs::path> conflicts = world.sharedFiles().conflicts();
    return forEachInTurn(world.document, conflicts.size(), [this, &world, conflicts](std::size_t index) {
        return ask(window_, newsOfChangeTo(conflicts[index]),
                   "You have edited that shared Layer too. Keep Both makes your version a Layer of this "
                   "world alone.",
                   {"&Keep Both", "&Drop Mine", "&Overwrite Theirs"})
            .then(world.document, [&world, file = conflicts[index]](int answer) -> Pending<bool> {
                using enum OpenWorld::Keeping;
                if (answer < 0) {
                    return false;
                }
                return world.settleConflict(file, answer == 0   ? Both
                                                  : answer == 1 ? Theirs
                                                                : Mine)
                    .then(world.document, [] { return true; });
            });
    });
}

Pending<bool> FileFlow::writeUnasked(const fs::path& file) {
    return workspace_.files.saveAs(file).then(*this, [this, file](const Result<>& saved) -> Pending<bool> {
        if (saved) {
            remember(file);
        }
        if (saved || wasCancelled(saved)) {
            return saved.has_value();
        }
        return ask(window_, fmt::format("{} was not saved: {}.", file.filename().string(), saved.error()),
                   "Your work is still open here, and the file is as it was.", {"Save &As…"})
            .then(*this, [this](int answer) { return answer == 0 ? saveAs() : Pending<bool>(false); });
    });
}

Pending<bool> FileFlow::mayDiscard(std::size_t index) {
    OpenWorld& world = *workspace_.tabs.all()[index];
    world.tools.settle();
    return workspace_.jobs.turn().then(world.document, [this, &world, index]() -> Pending<bool> {
        const bool isTuned = !world.liveChanges.linesFor(world.document.world()).empty();
        if (!world.document.isModified() && !isTuned) {
            return true;
        }
        workspace_.tabs.setCurrent(index);
        return ask(window_, fmt::format("Save the changes to {}?", world.title()),
                   std::string(isTuned ? "They include values that you changed while playing. " : "") +
                       "If you discard them, they are lost.",
                   {"&Save", "&Discard"})
            .then(world.document, [this, &world, isTuned](int answer) -> Pending<bool> {
                if (answer != 0) {
                    return answer == 1;
                }
                if (isTuned) {
                    workspace_.runs.keepLiveChanges(world.liveChanges.tweaks());
                }
                return workspace_.jobs.turn().then(world.document, [this] { return save(); });
            });
    });
}

void FileFlow::remember(const fs::path& file) {
    const QString path = toQString(file.string());
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    settings_.setValue("files/recent", recent.mid(0, mostRecent));
}

void FileFlow::followInRecent(const AssetMove& move) {
    QStringList recent = recentFiles();
    for (QString& file : recent) {
        file = toQString(move.placeOf(toPath(file)).string());
    }
    settings_.setValue("files/recent", recent);
}

fs::path FileFlow::projectFolder(const char* name) const {
    const OpenWorld& world = workspace_.current();
    if (!world.hasOwnFolder()) {
        return startFolder();
    }
    const fs::path& root = world.assets().root;
    return isFolder(root / name) ? root / name : root;
}

fs::path FileFlow::startFolder() const {
    const OpenWorld& world = workspace_.current();
    if (world.file().empty() && world.hasOwnFolder()) {
        return startWorldOf(world.assets().root)
            .value_or(world.assets().root / projectFileName)
            .parent_path();
    }
    const fs::path& root = world.assets().root;
    if (world.file().empty() && !root.empty() &&
        !pathWithin(resolved(builtInFolder() / "samples"), resolved(root))) {
        return root;
    }
    const fs::path near = world.file().empty() ? toPath(recentFiles().value(0)) : world.file();
    return near.empty() ? toPath(QDir::homePath()) : near.parent_path();
}

Pending<> FileFlow::openCopyOf(const fs::path& project, const fs::path& folder, const std::string& name) {
    const Result<fs::path> start = copyProject(project, folder, name);
    if (!start) {
        workspace_.notify("No project was made: " + start.error());
        return {};
    }
    std::error_code ignored;
    for (const char* empty : {"images", "layers"}) {
        fs::create_directory(folder / empty, ignored);
    }
    return open({*start}).then(*this, [this, folder] {
        panels_.showPanel("Parts");
        workspace_.notify("Press F5 to play it. The project is in " + folder.string());
    });
}

} // namespace orb
