#include "editor/ui/panels/script/script_tabs.h"

#include "editor/core/inspect/event_rows.h"
#include "editor/core/outline/outline_tree.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/widgets/text.h"
#include "engine/script/syntax.h"

#include <QMainWindow>
#include <QScopedValueRollback>
#include <QTimer>

namespace orb {

namespace {

Language languageOf(const fs::path& file) {
    return file.extension() == ".lua"   ? Language::Lua
           : file.extension() == ".xml" ? Language::Xml
                                        : Language::Glsl;
}

/// Calls `then` once typing has paused.
void afterTyping(QsciScintilla& editor, const std::function<void()>& then) {
    auto* pause = new QTimer(&editor);
    pause->setSingleShot(true);
    pause->setInterval(600);
    QObject::connect(pause, &QTimer::timeout, &editor, then);
    QObject::connect(&editor, &QsciScintilla::textChanged, pause, qOverload<>(&QTimer::start));
}

} // namespace

FileTab::FileTab(const Shell& shell, fs::path file, const std::string& bytes)
    : ScriptTab(languageOf(file), shell.workspace), shell_(shell), file_(std::move(file)), onDisk_(bytes) {
    afterTyping(*this, [this] { markSyntax(source()); });
    setEolMode(bytes.find("\r\n") != std::string::npos ? EolWindows : EolUnix);
    setText(toQString(bytes));
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    setModified(false);
    connect(this, &QsciScintilla::textChanged, &shell.workspace.scripts, &OpenScripts::noteEdit);
    connect(this, &QsciScintilla::modificationChanged, &shell.workspace.scripts, &OpenScripts::noteEdit);
}

UnsavedWork FileTab::unsavedWork() const {
    return {.isScript = true,
            .file = file_,
            .title = file_.filename().string(),
            .hashOnDisk = fingerprintOf(onDisk_),
            .text = source()};
}

void FileTab::recover(const UnsavedWork& work) {
    selectAll();
    replaceSelectedText(toQString(work.text));
    if (fingerprintOf(onDisk_) != work.hashOnDisk) {
        onDisk_.clear(); // Makes the next save ask before it overwrites the file.
    }
}

QString FileTab::caption() const {
    return toQString(file_.filename().string()) + (isModified() ? " •" : "");
}

Pending<bool> FileTab::save() {
    if (!isModified() || isSaving_) {
        return !isModified();
    }
    if (Replacing::only(fingerprintOf(onDisk_)).allows(file_)) {
        return write(fingerprintOf(onDisk_));
    }
    isSaving_ = true;
    return ask(shell_.window, file_.filename().string() + " has been changed by something else.",
               "You have edited it here too.", {"&Overwrite Theirs", "&Drop Mine"}, Default::Cancel)
        .then(*this, [this, theirs = fingerprintOnDisk(file_)](int answer) {
            isSaving_ = false;
            if (answer == 1) {
                setModified(false);
                return follow();
            }
            return answer == 0 && write(theirs);
        });
}

bool FileTab::write(Fingerprint replaced) {
    if (const Result<> written = writeFile(file_, source(), Replacing::only(replaced)); !written) {
        shell_.workspace.notify(
            fmt::format("{} was not saved: {}", file_.filename().string(), written.error()));
        return false;
    }
    onDisk_ = source();
    setModified(false);
    shell_.workspace.files.reloadAssets();
    return true;
}

bool FileTab::follow() {
    const Result<std::string> bytes = readFile(file_);
    if (bytes && *bytes != onDisk_ && !isModified()) {
        const int top = firstVisibleLine();
        onDisk_ = *bytes;
        setText(toQString(*bytes));
        setModified(false);
        setFirstVisibleLine(top);
    }
    return bytes || isModified();
}

Pending<bool> FileTab::mayClose() {
    if (!isModified()) {
        return true;
    }
    return ask(shell_.window, fmt::format("Save the changes to {}?", file_.filename().string()),
               "If you discard them, they are lost.", {"&Save", "&Discard"})
        .then(*this, [this](int answer) { return answer == 0 ? save() : Pending<bool>(answer == 1); });
}

HandlerTab::HandlerTab(Workspace& workspace, HandlerId handler)
    : ScriptTab(Language::Lua, workspace), workspace_(workspace), handler_(handler) {
    afterTyping(*this, [this] { save(); });
    HandlerTab::follow();
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    connect(this, &QsciScintilla::textChanged, this, &HandlerTab::write);
}

QString HandlerTab::caption() const {
    const Element* owner = workspace_.world().find(handler_.element);
    return toQString(fmt::format("{}: {}({})", owner != nullptr ? titleOf(*owner) : "", nameOf(handler_.kind),
                                 infoOf(handler_.kind).parameters))
        .simplified();
}

Pending<bool> HandlerTab::save() {
    const Event typed{.kind = handler_.kind, .code = source()};
    if (markSyntax(chunkOf(typed)) && std::exchange(isNewToTheRun_, false) && workspace_.isPlaying()) {
        workspace_.current().play->rebind(handler_.element, typed);
    }
    return true;
}

bool HandlerTab::follow() {
    const Event* event = findEvent(workspace_.world(), handler_.element, handler_.kind);
    if (event != nullptr && !isFollowing_ && unwritten_ == 0 && event->code != source()) {
        const QScopedValueRollback following(isFollowing_, true);
        setText(toQString(event->code));
    }
    return event != nullptr && event->file.empty();
}

void HandlerTab::write() {
    if (isFollowing_) {
        return;
    }
    ++unwritten_;
    isNewToTheRun_ = true;
    // Steps with the same label are joined, so the label includes the Element's ID.
    const std::string label =
        fmt::format("Edit {} of {} ({})", nameOf(handler_.kind),
                    titleOf(workspace_.world().at(handler_.element)), toInt(handler_.element));
    edit(
        workspace_.document(), label,
        [handler = handler_, code = source()](Transaction& edit) {
            modifyEvent(edit, handler.element, handler.kind, [&](Event& event) { event.code = code; });
        },
        true)
        .then(*this, [this] { --unwritten_; });
}

} // namespace orb
