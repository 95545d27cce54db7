#include "editor/core/workspace/workspace.h"

#include "editor/core/operations/layers.h"
#include "engine/import/import.h"
#include "engine/project/project.h"

#include <QScopedValueRollback>

namespace orb {

Workspace::Workspace() {
    const auto previewPaths = [this] {
        paths_.follow(options_.showsPaths && !isPlaying() ? &document() : nullptr);
    };
    connect(this, &Workspace::worldChanged, this, previewPaths);
    for (const auto signal : {&Workspace::currentChanged, &Workspace::selectionChanged,
                              &Workspace::optionsChanged, &Workspace::playChanged}) {
        connect(this, signal, this, previewPaths);
    }
    frames_.setTimerType(Qt::PreciseTimer);
    frames_.setInterval(8);
    connect(&frames_, &QTimer::timeout, this, &Workspace::tick);
    connect(&watcher_, &ProblemWatcher::checked, this, &Workspace::problemsChanged);
    connect(&watcher_, &ProblemWatcher::filesChanged, this, &Workspace::reloadAssets);
    addNew();
    holdsPlaceholder_ = true;
}

void Workspace::setCurrent(std::size_t index) {
    if (index != current_ && index < worlds_.size()) {
        leaveCurrent();
        enter(index);
    }
}

void Workspace::dismissRefused() {
    refused_.clear();
    emit problemsChanged();
}

void Workspace::addNew() {
    const std::string number = ++untitledCount_ > 1 ? std::to_string(untitledCount_) : "";
    const bool isInProject =
        !worlds_.empty() && isFile(current().assets().root / projectFileName) && current().hasOwnFolder();
    holdsPlaceholder_ = false;
    add(std::make_unique<OpenWorld>(newWorld(), fmt::format("untitled{}{}", number, worldSuffix), options_,
                                    isInProject ? current().assets().root : ""));
}

std::vector<fs::path> Workspace::open(const std::vector<fs::path>& files) {
    std::vector<Refused> refused;
    std::vector<fs::path> opened;
    for (const fs::path& file : files) {
        if (isForeignFile(file)) {
            importOne(file, refused);
        } else if (const OpenWorld* world = openOne(file, refused)) {
            opened.push_back(world->file());
        }
    }
    refused_ = std::move(refused);
    emit problemsChanged();
    if (!refused_.empty()) {
        emit notice(fmt::format("{} {}: see Problems", refused_.front().file, refused_.front().verdict));
        emit problemsMatter();
    }
    return opened;
}

void Workspace::openSample(const fs::path& file) {
    const auto untouched = std::ranges::find_if(worlds_, [&](const std::unique_ptr<OpenWorld>& each) {
        return each->file().empty() && each->title() == file.filename() && !each->document.isModified();
    });
    if (untouched != worlds_.end()) {
        holdsPlaceholder_ = false;
        setCurrent(static_cast<std::size_t>(untouched - worlds_.begin()));
    } else if (!open({file}).empty()) {
        current().detach();
        emit tabsChanged();
    }
}

Result<> Workspace::recover(UnsavedWork work) {
    if (work.isScript) {
        emit scriptRecovered(work);
        return {};
    }
    std::vector<Refused> ignored;
    if (work.file.empty() || openOne(work.file, ignored) == nullptr || document().isModified()) {
        add(std::make_unique<OpenWorld>(newWorld(), work.title, options_, work.root));
    }
    leaveCurrent();
    return current().recover(std::move(work)).map([&] {
        reloadAssets();
        emit tabsChanged();
    });
}

void Workspace::close(std::size_t index) {
    if (worlds_.size() == 1) {
        untitledCount_ = 0;
        addNew();
        holdsPlaceholder_ = true;
    }
    leaveCurrent();
    const std::unique_ptr<OpenWorld> closing = std::move(worlds_[index]);
    worlds_.erase(worlds_.begin() + static_cast<std::ptrdiff_t>(index));
    enter(std::min(index < current_ ? current_ - 1 : current_, worlds_.size() - 1));
}

void Workspace::move(std::size_t from, std::size_t to) {
    const OpenWorld* shown = &current();
    std::unique_ptr<OpenWorld> moving = std::move(worlds_[from]);
    worlds_.erase(worlds_.begin() + static_cast<std::ptrdiff_t>(from));
    worlds_.insert(worlds_.begin() + static_cast<std::ptrdiff_t>(to), std::move(moving));
    current_ = static_cast<std::size_t>(std::ranges::find(worlds_, shown, &std::unique_ptr<OpenWorld>::get) -
                                        worlds_.begin());
}

Result<> Workspace::saveAs(const fs::path& file) {
    for (const auto& other : worlds_) {
        if (other.get() != &current() && other->isKeptIn(file)) {
            return failure("it is open in another tab");
        }
    }
    const fs::path root = current().assets().root;
    return current().saveAs(file, guardedLongWork()).map([&] {
        if (root != current().assets().root) {
            reloadAssets();
        }
        emit tabsChanged();
        emit notice("Saved " + current().title());
    });
}

void Workspace::finishExport(const ExportOutcome& outcome) {
    refused_.clear();
    bool needsALook = false;
    for (const auto& [file, problems] : outcome.problems) {
        needsALook = needsALook || hasErrors(problems);
        if (resolved(file) == resolved(current().exportedFile())) {
            current().problems = problems;
        } else if (hasErrors(problems)) {
            refused_.push_back({current().assets().pathTo(file), problems, "was not exported"});
        } else if (!problems.empty()) {
            refused_.push_back({current().assets().pathTo(file), problems, "has warnings", true});
        }
    }
    if (outcome.summary) {
        if (Problems warnings = warningsOf(*outcome.summary); !warnings.empty()) {
            refused_.push_back({outcome.choice.folder.filename().string(), std::move(warnings),
                                "was exported, with notes", true});
            needsALook = true;
        }
        for (const auto& world : worlds_) {
            const bool wasInIt = outcome.choice.isWholeProject && world->isInProject() &&
                                 world->assets() == current().assets();
            if (wasInIt || world.get() == &current()) {
                world->lastExport = outcome.choice;
            }
        }
    }
    emit problemsChanged();
    emit exported(outcome);
    emit notice(outcome.summary ? "Exported to " + outcome.choice.folder.string()
                                : "Not exported: " + outcome.summary.error());
    if (needsALook) {
        emit problemsMatter();
    }
}

LongWork Workspace::guardedLongWork() {
    return [this](const std::string& doing, const std::function<void()>& job) {
        const QScopedValueRollback waiting(isWaiting_, true);
        runsLongWork(doing, job);
        if (std::exchange(owesReload_, false)) {
            QTimer::singleShot(0, this, &Workspace::reloadAssets);
        }
    };
}

void Workspace::reloadAssets() {
    if (isWaiting_) {
        owesReload_ = true;
        return;
    }
    if (!document().isMidEdit()) {
        current().followDisk();
    }
    if (isPlaying()) {
        current().play->reloadScripts();
    }
    recheck();
    emit assetsChanged();
}

void Workspace::changeOptions(const std::function<void(Options&)>& change) {
    Options changed = options_;
    change(changed);
    if (changed.tool != options_.tool) {
        current().tools.settle();
        if (!document().selection().vertices.empty()) {
            document().select(Selection{document().selection().ids});
        }
    }
    options_ = std::move(changed);
    document().constrainsPolygons = options_.constrainsPolygons;
    emit optionsChanged();
}

bool Workspace::mayEdit() {
    if (isPlaying()) {
        emit notice("Stop playing (F5) to edit");
    }
    current().tools.settle();
    return !isPlaying();
}

void Workspace::evaluate(const std::string& code) {
    addToLog({{"> " + code}});
    OpenWorld& shown = current();
    shown.tools.settle();
    if (isPlaying()) {
        shown.play->evaluate(code, document().selection().ids);
        afterSteps();
    } else {
        addToLog(shown.console.evaluate(document(), shown.assets(), code));
    }
}

bool Workspace::saveScripts() {
    bool isSafe = true;
    emit savingScripts(isSafe);
    return isSafe;
}

std::vector<UnsavedWork> Workspace::unsavedScripts() {
    std::vector<UnsavedWork> unsaved;
    emit listingScripts(unsaved);
    return unsaved;
}

bool Workspace::mayCloseScripts() {
    bool mayGo = true;
    emit closingScripts(mayGo);
    return mayGo;
}

void Workspace::clearLog() {
    log_.clear();
    emit logChanged();
}

void Workspace::addToLog(std::vector<Message> messages) {
    constexpr std::size_t mostLines = 2000;
    constexpr std::size_t longestLine = 2000;
    const bool hasFailed = std::ranges::any_of(messages, &Message::isError);
    for (Message& message : messages) {
        message.text = message.text.substr(0, longestLine);
        log_.push_back(std::move(message));
        if (log_.size() > mostLines) {
            log_.pop_front();
        }
    }
    if (!messages.empty()) {
        emit logChanged();
    }
    if (hasFailed) {
        emit scriptFailed();
    }
}

OpenWorld* Workspace::openOne(const fs::path& given, std::vector<Refused>& refused) {
    const tl::expected<fs::path, Problem> file = startWorldOf(given);
    if (!file) {
        refused.push_back({(projectFolderOf(given) / projectFileName).string(), {file.error()}});
        return nullptr;
    }
    for (std::size_t i = 0; i < worlds_.size(); ++i) {
        if (worlds_[i]->isKeptIn(*file)) {
            setCurrent(i);
            return &current();
        }
    }
    auto loaded = OpenWorld::load(*file, options_, guardedLongWork());
    if (!loaded) {
        const fs::path name = file->has_filename() ? file->filename() : *file;
        refused.push_back({name.string(), std::move(loaded.error())});
        return nullptr;
    }
    add(std::move(*loaded));
    return &current();
}

void Workspace::importOne(const fs::path& file, std::vector<Refused>& refused) {
    Result<Imported> imported;
    guardedLongWork()("Importing " + file.filename().string(),
                      [&] { imported = importFile(file, {rootFolderOf(file), builtInFolder()}); });
    if (!imported) {
        refused.push_back({file.filename().string(), {{.message = imported.error()}}, "was not imported"});
        return;
    }
    if (!imported->leftOut.empty()) {
        Refused& partly = refused.emplace_back(
            Refused{file.filename().string(), {}, "was imported, but not all of it", true});
        for (const std::string& line : imported->leftOut) {
            partly.problems.push_back({.severity = Severity::Warning, .message = "left out " + line});
        }
    }
    add(std::make_unique<OpenWorld>(std::move(imported->world),
                                    file.stem().string() + std::string(worldSuffix), options_,
                                    rootFolderOf(file)));
    document().history().resetClean();
}

void Workspace::add(std::unique_ptr<OpenWorld> world) {
    Document& added = world->document;
    added.runsLongWork = guardedLongWork();
    connect(&added, &Document::changed, this, &Workspace::worldChanged);
    connect(&added, &Document::changed, this, &Workspace::recheck);
    connect(&added, &Document::selectionChanged, this, &Workspace::selectionChanged);
    connect(&added, &Document::notice, this, &Workspace::notice);
    connect(&added, &Document::busy, this, &Workspace::busy);
    connect(&added.history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);
    // A timer, since long work holds those back.
    auto* afterStep = new QTimer(&added);
    afterStep->setSingleShot(true);
    connect(&added.history(), &QUndoStack::indexChanged, afterStep, qOverload<>(&QTimer::start));
    connect(afterStep, &QTimer::timeout, this, [this] {
        if (!isWaiting_ && !document().history().canRedo()) {
            current().keepPrefabsCurrent();
        }
    });
    connect(&added.history(), &QUndoStack::cleanChanged, this, &Workspace::tabsChanged);

    std::unique_ptr<OpenWorld> replaced;
    if (!worlds_.empty()) {
        leaveCurrent();
    }
    if (std::exchange(holdsPlaceholder_, false) && current().file().empty() &&
        document().history().count() == 0) {
        replaced = std::move(worlds_.back());
        worlds_.clear();
        untitledCount_ = 0;
    }
    worlds_.push_back(std::move(world));
    enter(worlds_.size() - 1);
}

void Workspace::leaveCurrent() {
    stop();
    current().tools.settle();
    document().interrupt();
    paths_.follow(nullptr);
}

void Workspace::enter(std::size_t index) {
    current_ = index;
    std::erase_if(refused_, [](const Refused& each) { return !each.isPartly; });
    document().constrainsPolygons = options_.constrainsPolygons;
    emit currentChanged();
    reloadAssets();
}

} // namespace orb
