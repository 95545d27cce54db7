#include "editor/core/workspace/recovery.h"

#include <QUuid>
#include <QtConcurrentRun>

namespace orb {

namespace {

constexpr std::string_view suffix = ".recovery";

using Writers = std::map<std::string, std::function<UnsavedWork()>>;

std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        entries.push_back(each->path());
    }
    std::ranges::sort(entries);
    return entries;
}

/// Null while another editor has it. The lock of a process that has died is taken over.
std::unique_ptr<QLockFile> lockOf(const fs::path& folder) {
    auto lock = std::make_unique<QLockFile>(QString::fromStdString(folder.string() + ".lock"));
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void removeAll(const fs::path& path) {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

/// A null writer stands for a file that is current. Any other file goes.
Result<> update(const fs::path& folder, const Writers& writers) {
    Result<> outcome = makeFolders(folder);
    for (const auto& [name, write] : writers) {
        if (Result<> written = write ? writeRecoveryFile(folder / name, write()) : Result<>(); !written) {
            outcome = std::move(written);
        }
    }
    for (const fs::path& file : entriesOf(folder)) {
        if (!writers.contains(file.filename().string())) {
            removeAll(file);
        }
    }
    return outcome;
}

} // namespace

Recovery::Recovery(Workspace& workspace, const fs::path& folder) : workspace_(workspace) {
    if (folder.empty()) {
        return;
    }
    findOrphans(folder);
    own_ = folder / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    makeFolders(folder).map([&] { lock_ = lockOf(own_); });
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Recovery::start);
    connect(&writing_, &QFutureWatcherBase::finished, this, &Recovery::finish);
    for (const auto signal : {&Workspace::historyChanged, &Workspace::tabsChanged, &Workspace::currentChanged,
                              &Workspace::scriptEdited}) {
        connect(&workspace, signal, this, &Recovery::schedule);
    }
}

Recovery::~Recovery() {
    writing_.waitForFinished();
}

std::vector<std::string> Recovery::found() const {
    std::vector<std::string> titles;
    for (const Orphan& orphan : orphans_) {
        std::ranges::copy(std::views::values(orphan.files), std::back_inserter(titles));
    }
    return titles;
}

void Recovery::restore() {
    std::vector<fs::path> restored;
    std::string complaint;
    for (const Orphan& orphan : orphans_) {
        for (const auto& [file, title] : orphan.files) {
            if (const Result<> opened = readRecoveryFile(file).and_then(
                    [&](UnsavedWork work) { return workspace_.recover(std::move(work)); })) {
                restored.push_back(file);
            } else {
                complaint = fmt::format("{} was not recovered: {}. It is kept in {}", title, opened.error(),
                                        file.string());
            }
        }
    }
    flush();
    if (!hasFailed_) {
        std::ranges::for_each(restored, removeAll);
    }
    orphans_.clear();
    emit workspace_.notice(complaint.empty() ? "Your work is back, and not saved yet" : complaint);
}

void Recovery::discardFound() {
    for (const Orphan& orphan : orphans_) {
        removeAll(orphan.folder);
    }
    orphans_.clear();
}

void Recovery::flush() {
    writing_.waitForFinished();
    if (!own_.empty()) {
        start();
        writing_.waitForFinished();
        finish();
    }
}

void Recovery::retire() {
    workspace_.disconnect(this);
    due_.stop();
    writing_.waitForFinished();
    if (!own_.empty()) {
        removeAll(std::exchange(own_, {}));
    }
}

void Recovery::findOrphans(const fs::path& folder) {
    for (const fs::path& entry : entriesOf(folder)) {
        Orphan orphan{entry, isFolder(entry) ? lockOf(entry) : nullptr};
        for (const fs::path& file : orphan.lock ? entriesOf(entry) : std::vector<fs::path>()) {
            if (file.extension() == suffix) {
                orphan.files.emplace_back(
                    file, readRecoveryFile(file).map(&UnsavedWork::title).value_or(file.filename().string()));
            }
        }
        if (!orphan.files.empty()) {
            orphans_.push_back(std::move(orphan));
        } else if (orphan.lock) {
            removeAll(entry);
        } else if (entry.extension() == ".lock" && !isFolder(folder / entry.stem())) {
            lockOf(folder / entry.stem()); // Clears away a dead editor's lock.
        }
    }
}

/// A large world waits longer, since the window stands still while it is copied.
void Recovery::schedule() {
    constexpr int soonest = 500;
    constexpr std::size_t elementsForOneMillisecond = 100;
    if (!due_.isActive()) {
        due_.start(soonest + static_cast<int>(workspace_.world().size() / elementsForOneMillisecond));
    }
}

void Recovery::start() {
    if (writing_.isRunning()) {
        schedule();
        return;
    }
    Writers writers;
    std::map<std::string, std::size_t> current;
    const auto add = [&](const std::string& stem, std::size_t state, const auto& makeWriter) {
        const std::string name = stem + std::string(suffix);
        current[name] = state;
        writers[name] = written_.contains(name) && written_.at(name) == state
                            ? nullptr
                            : std::function<UnsavedWork()>(makeWriter());
    };
    for (const auto& world : workspace_.worlds()) {
        if (world->document.isModified()) {
            add(fmt::format("world-{:06}", world->serial()), world->document.editCount(),
                [&] { return world->unsavedWork(); });
        }
    }
    for (const UnsavedWork& script : workspace_.unsavedScripts()) {
        const std::hash<std::string> hashOf;
        add(fmt::format("script-{:x}", hashOf(script.file.string())), hashOf(script.text),
            [&] { return [script] { return script; }; });
    }
    written_ = std::move(current);
    writing_.setFuture(QtConcurrent::run(update, own_, std::move(writers)));
}

void Recovery::finish() {
    const Result<> outcome = writing_.result();
    if (!outcome) {
        written_.clear();
    }
    if (!std::exchange(hasFailed_, !outcome) && !outcome) {
        emit workspace_.notice(fmt::format("No recovery copy can be kept in {}: {}. Save often",
                                           own_.parent_path().string(), outcome.error()));
    }
}

} // namespace orb
