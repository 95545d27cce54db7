#include "editor/ui/files/file_flow.h"

#include "editor/ui/files/dialogs.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace orb {

namespace {

constexpr int mostRecent = 10;

} // namespace

FileFlow::FileFlow(Workspace& workspace, QWidget& window, QSettings& settings)
    : workspace_(workspace), window_(window), settings_(settings) {
    QObject::connect(&workspace, &Workspace::assetMoved, &window,
                     [this](const AssetMove& move) { followInRecent(move); });
}

bool FileFlow::openAtStart(const std::vector<fs::path>& files) {
    std::vector<fs::path> wanted = files;
    if (wanted.empty()) {
        for (const QString& file : settings_.value("files/open").toStringList()) {
            wanted.push_back(toPath(file));
        }
        std::erase_if(wanted, [](const fs::path& file) { return !isFile(file); });
    }
    if (!wanted.empty()) {
        open(wanted);
    } else if (const std::vector<fs::path> all = samples(); !all.empty()) {
        openSample(all.front());
    }
    return !wanted.empty();
}

void FileFlow::open(const std::vector<fs::path>& files) {
    for (const fs::path& file : workspace_.open(files)) {
        remember(file);
    }
}

void FileFlow::chooseAndOpen() {
    if (const std::vector<fs::path> files = chooseFilesToRead(
            window_, "Open", startFolder(), "Levels (*.world.xml *.prefab.xml project.xml *.tmx *.json)");
        !files.empty()) {
        open(files);
    }
}

bool FileFlow::save() {
    const OpenWorld& world = workspace_.current();
    return world.file().empty() ? saveAs() : write(world.file());
}

bool FileFlow::saveAs() {
    const fs::path file =
        chooseFileToWrite(window_, "Save As", startFolder() / workspace_.current().title(),
                          workspace_.world().settings.isPrefab ? prefabSuffix : worldSuffix);
    return !file.empty() && write(file);
}

bool FileFlow::close(std::size_t index) {
    const bool mayClose = mayDiscard(index);
    if (mayClose) {
        workspace_.close(index);
    }
    return mayClose;
}

bool FileFlow::prepareToQuit() {
    if (!workspace_.mayCloseScripts()) {
        return false;
    }
    QStringList files;
    for (std::size_t i = 0; i < workspace_.worlds().size(); ++i) {
        if (!mayDiscard(i)) {
            return false;
        }
        if (const fs::path& file = workspace_.worlds()[i]->file(); !file.empty()) {
            files << toQString(file.string());
        }
    }
    settings_.setValue("files/open", files);
    return true;
}

void FileFlow::newProject() {
    const fs::path folder = chooseFolder(window_, "New Project, in a new or empty folder", "&Create",
                                         toPath(QDir::homePath()) / "My Game");
    if (!folder.empty()) {
        openCopyOf(builtInFolder() / "template", folder, folder.filename().string());
    }
}

void FileFlow::openProject() {
    const QString folder = QFileDialog::getExistingDirectory(
        &window_, "Open Project", toQString(workspace_.current().assets().root.parent_path().string()));
    window_.activateWindow();
    if (!folder.isEmpty()) {
        open({toPath(folder)});
        emit workspace_.projectOpened();
    }
}

void FileFlow::openSample(const fs::path& sample) {
    const fs::path copy = toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
                          "orbsmith/samples" / sample.filename();
    if (!isFolder(sample)) {
        workspace_.openSample(sample);
    } else if (isFile(copy / projectFileName)) {
        open({copy});
    } else {
        openCopyOf(sample, copy, loadProjectFile(sample).value_or(ProjectFile{}).name);
    }
}

void FileFlow::makeLayerShared() {
    if (workspace_.current().file().empty() && !saveAs()) {
        return;
    }
    OpenWorld& world = workspace_.current();
    const Layer& layer = *workspace_.world().settings.layerOf(world.document.activeSpace());
    const Id space = layer.space;
    const QString name = fileNameFor(layer.name);
    const fs::path folder =
        isFolder(world.assets().root / "layers") ? world.assets().root / "layers" : startFolder();
    const fs::path file =
        chooseFileToWrite(window_, "Make Shared",
                          folder / (toPath(name.isEmpty() ? "layer" : name) += layerSuffix), layerSuffix);
    if (!file.empty()) {
        const Result<> made = world.sharedFiles.makeShared(space, file);
        emit workspace_.notice(made ? "The Layer is now kept in " + file.filename().string() : made.error());
    }
}

void FileFlow::addSharedLayer() {
    for (const fs::path& file :
         chooseFilesToRead(window_, "Add Shared Layer", workspace_.current().assets().root,
                           "Shared Layers (*.layer.xml)")) {
        workspace_.current().sharedFiles.add(file);
    }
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
    const QString name = toQString(sample.filename().string()).section('.', 0, 0);
    return name.left(1).toUpper() + name.mid(1);
}

bool FileFlow::write(const fs::path& file) {
    OpenWorld& world = workspace_.current();
    const auto headline = [](const fs::path& changed) {
        return changed.filename().string() + " has been changed by something else.";
    };
    if (world.isKeptIn(file) && world.findChangedOnDisk() == world.file()) {
        const int answer =
            ask(window_, headline(file), "Overwriting it loses those changes.", {"Save &As…", "&Overwrite"});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
        world.ignoreDisk();
    }
    for (const fs::path& shared : world.sharedFiles.conflicts()) {
        const int answer = ask(window_, headline(shared),
                               "You have edited that shared Layer too. Keep Both makes your version a Layer "
                               "of this world alone.",
                               {"&Keep Both", "&Drop Mine", "&Overwrite Theirs"});
        if (answer < 0) {
            return false;
        }
        using enum SharedFiles::Keeping;
        world.sharedFiles.settleConflict(shared, answer == 0 ? Both : answer == 1 ? Theirs : Mine);
    }
    const Result<> saved = workspace_.saveAs(file);
    if (saved) {
        remember(file);
        return true;
    }
    const std::string question =
        fmt::format("{} was not saved: {}.", file.filename().string(), saved.error());
    return ask(window_, question, "Your work is still open here, and the file is as it was.",
               {"Save &As…"}) == 0 &&
           saveAs();
}

bool FileFlow::mayDiscard(std::size_t index) {
    OpenWorld& world = *workspace_.worlds()[index];
    world.tools.settle();
    if (!world.document.isModified()) {
        return true;
    }
    workspace_.setCurrent(index);
    const int answer = ask(window_, fmt::format("Save the changes to {}?", world.title()),
                           "If you discard them, they are lost.", {"&Save", "&Discard"});
    return answer == 1 || (answer == 0 && save());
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

void FileFlow::openCopyOf(const fs::path& project, const fs::path& folder, const std::string& name) {
    const Result<fs::path> start = copyProject(project, folder, name);
    if (start) {
        std::error_code ignored;
        for (const char* empty : {"images", "layers"}) {
            fs::create_directory(folder / empty, ignored);
        }
        open({*start});
        emit workspace_.projectOpened();
    }
    emit workspace_.notice(start ? "The project is in " + folder.string()
                                 : "No project was made: " + start.error());
}

} // namespace orb
