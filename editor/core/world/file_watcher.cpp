#include "editor/core/world/file_watcher.h"

#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/registry.h"
#include "engine/project/scripts.h"
#include "engine/project/tileset_files.h"

#include <QSet>

namespace orb {

namespace {

std::set<FileWatcher*> everyWatcher;

} // namespace

FileWatcher::~FileWatcher() {
    everyWatcher.erase(this);
}

void FileWatcher::letGoOf(const fs::path& folder) {
    for (FileWatcher* each : everyWatcher) {
        for (const QString& path : each->watcher_.files() + each->watcher_.directories()) {
            if (isFolder(folder) && pathWithin(folder, path.toStdString())) {
                each->watcher_.removePath(path);
                each->pause_.start();
            }
        }
    }
}

FileWatcher::FileWatcher() {
    everyWatcher.insert(this);
    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &FileWatcher::changed);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&watcher_, signal, this, [this] { pause_.start(); });
    }
}

void FileWatcher::watch(const std::vector<fs::path>& paths) {
    QSet<QString> wanted;
    for (const fs::path& path : paths) {
        if (isFile(path)) {
            wanted.insert(QString::fromStdString(path.generic_string()));
        }
        fs::path folder = path;
        while (!isFolder(folder) && folder.has_relative_path()) {
            folder = folder.parent_path();
        }
        if (!folder.empty()) {
            wanted.insert(QString::fromStdString(folder.generic_string()));
        }
    }
    for (const QString& old : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(old)) {
            watcher_.removePath(old);
        }
    }
    if (!wanted.empty()) {
        watcher_.addPaths(wanted.values());
    }
}

std::vector<fs::path> filesUsedBy(const World& world, const Assets& assets) {
    std::set<std::string> paths = texturePathsOf(world);
    for (const std::string& tileset : tilesetPathsOf(world)) {
        paths.insert(tileset);
        paths.merge(imagesOf(tilesetAt(world.settings, tileset).tileset));
    }
    for (const Layer& layer : world.settings.layers) {
        if (!layer.file.empty()) {
            paths.insert(layer.file);
        }
    }
    paths.merge(scriptPathsOf(world, assets));
    paths.merge(prefabPathsOf(world));
    paths.emplace(projectFileName);
    const Registry registry = loadRegistry({assets.root, {}});
    std::vector<fs::path> files = filesOf(assets, registry);
    for (const std::string& path : paths) {
        const std::optional<Asset> asset = assets.find(path);
        if (asset && !asset->isBuiltIn) {
            files.push_back(asset->file);
        } else if (!assets.root.empty()) {
            files.push_back(assets.root / path);
        }
    }
    return files;
}

} // namespace orb
