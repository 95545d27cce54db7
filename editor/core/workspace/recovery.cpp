#include "editor/core/workspace/recovery.h"

#include <QUuid>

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

Recovery::Recovery(Workspace& workspace, const fs::path& folder)
    : workspace_(workspace), contracts_([this] { QMetaObject::invokeMethod(this, &Recovery::flush); }) {
    if (folder.empty()) {
        return;
    }
    findOrphans(folder);
    own_ = folder / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    makeFolders(folder).map([&] { lock_ = lockOf(own_); });
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, &Recovery::start);
    workspace.connectAll(
        std::tuple{&Tabs::historyChanged, &Tabs::titlesChanged, &Tabs::currentChanged, &OpenScripts::edited},
        this, &Recovery::schedule);
}

Recovery::~Recovery() {
    workspace_.jobs.finish(writing_);
}

std::vector<std::string> Recovery::found() const {
    std::vector<std::string> titles;
    for (const Orphan& orphan : orphans_) {
        std::ranges::copy(std::views::values(orphan.files), std::back_inserter(titles));
    }
    return titles;
}

Pending<> Recovery::restore() {
    struct Restoring {
        std::vector<std::pair<fs::path, std::string>> found; ///< With their titles.
        std::vector<fs::path> restored;
        std::string complaint;
    };

    const auto state = std::make_shared<Restoring>();
    for (const Orphan& orphan : orphans_) {
        std::ranges::copy(orphan.files, std::back_inserter(state->found));
    }
    const auto restoreAt = [this, state](std::size_t index) {
        Result<UnsavedWork> work = readRecoveryFile(state->found[index].first);
        const Pending<Result<>> opening = work ? workspace_.files.recover(std::move(*work))
                                               : Pending<Result<>>(tl::unexpected(work.error()));
        return opening.then(*this, [state, index](const Result<>& opened) {
            const auto& [file, title] = state->found[index];
            if (opened) {
                state->restored.push_back(file);
            } else {
                state->complaint = fmt::format("{} was not recovered: {}. It is kept in {}", title,
                                               opened.error(), file.string());
            }
            return true;
        });
    };
    return forEachInTurn(*this, state->found.size(), restoreAt).then(*this, [this, state] {
        flush();
        if (!hasFailed_) {
            std::ranges::for_each(state->restored, removeAll);
        }
        orphans_.clear();
        workspace_.notify(state->complaint.empty() ? "Your work is back, and not saved yet"
                                                   : state->complaint);
    });
}

void Recovery::discardFound() {
    for (const Orphan& orphan : orphans_) {
        removeAll(orphan.folder);
    }
    orphans_.clear();
}

void Recovery::flush() {
    workspace_.jobs.finish(writing_);
    if (!own_.empty()) {
        start();
        workspace_.jobs.finish(writing_);
    }
}

void Recovery::retire() {
    workspace_.tabs.disconnect(this);
    workspace_.scripts.disconnect(this);
    due_.stop();
    workspace_.jobs.finish(writing_);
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

/// A large world waits longer, since each copy of it costs more to write.
void Recovery::schedule() {
    constexpr int soonest = 500;
    constexpr std::size_t elementsForOneMillisecond = 100;
    if (!due_.isActive()) {
        due_.start(soonest + static_cast<int>(workspace_.world().size() / elementsForOneMillisecond));
    }
}

void Recovery::start() {
    if (workspace_.jobs.isOpen(writing_)) {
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
    for (const auto& world : workspace_.tabs.all()) {
        if (world->document.isModified()) {
            add(fmt::format("world-{:06}", world->serial()), world->document.editCount(),
                [&] { return world->unsavedWork(); });
        }
    }
    for (const UnsavedWork& script : workspace_.scripts.unsaved()) {
        const std::hash<std::string> hashOf;
        add(fmt::format("script-{:x}", hashOf(script.file.string())), hashOf(script.text),
            [&] { return [script] { return script; }; });
    }
    written_ = std::move(current);
    writing_ = workspace_.jobs.start(
        JobQueue::Lane::Background, *this,
        [folder = own_, writers = std::move(writers)] { return update(folder, writers); },
        [this](const Result<>& outcome) { finish(outcome); });
}

void Recovery::finish(const Result<>& outcome) {
    if (!outcome) {
        written_.clear();
    }
    if (!std::exchange(hasFailed_, !outcome) && !outcome) {
        workspace_.notify(fmt::format("No recovery copy can be kept in {}: {}. Save often",
                                      own_.parent_path().string(), outcome.error()));
    }
}

} // namespace orb
