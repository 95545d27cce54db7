#include "editor/ui/files/file_flow.h"

#include "editor/ui/widgets/text.h"
#include "engine/project/project.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace orb {

namespace {

constexpr int mostRecent = 10;
const char* const worldFilter = "Worlds (*.world.xml);;All files (*)";

/// Returns the index of the chosen answer, or -1 for Cancel. The first is the default.
int ask(QWidget& window, const std::string& question, const std::string& detail, const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, "Orbsmith", toQString(question + "\n\n" + detail),
                    QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        QPushButton* button =
            box.addButton(answer, buttons.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        if (buttons.empty()) {
            box.setDefaultButton(button);
        }
        buttons << button;
    }
    box.exec();
    window.activateWindow();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

/// Takes the name of a folder whether or not it exists, which no mode of Qt's own dialog does.
class FolderDialog : public QFileDialog {
public:
    using QFileDialog::QFileDialog;

    void prepare(const QString& suggestion) {
        setOptions(ShowDirsOnly | DontUseNativeDialog);
        setAcceptMode(AcceptSave);
        setFilter(QDir::AllDirs | QDir::NoDotAndDotDot);
        setLabelText(FileName, "Folder:");
        setLabelText(Accept, "&Export");
        selectFile(suggestion);
    }

protected:
    void accept() override { done(Accepted); }
};

/// "level" and "level.xml" both become "level.world.xml".
fs::path withWorldSuffix(fs::path file) {
    if (file.string().ends_with(worldSuffix)) {
        return file;
    }
    if (file.extension() == ".xml" || file.extension() == ".world") {
        file.replace_extension();
    }
    return file += worldSuffix;
}

} // namespace

void FileFlow::openAtStart(const std::vector<fs::path>& files) {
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
        workspace_.openSample(all.front());
    }
}

void FileFlow::open(const std::vector<fs::path>& files) {
    for (const fs::path& file : workspace_.open(files)) {
        remember(file);
    }
}

void FileFlow::chooseAndOpen() {
    std::vector<fs::path> files;
    for (const QString& file : QFileDialog::getOpenFileNames(&window_, "Open", startFolder(), worldFilter)) {
        files.push_back(toPath(file));
    }
    window_.activateWindow();
    if (!files.empty()) {
        open(files);
    }
}

bool FileFlow::save() {
    const OpenWorld& world = workspace_.current();
    if (world.file().empty()) {
        return saveAs();
    }
    if (world.isChangedOnDisk()) {
        const int answer = ask(window_, world.title() + " has been changed by something else.",
                               "Overwriting it loses those changes.", {"Save &As…", "&Overwrite"});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return write(world.file());
}

bool FileFlow::saveAs() {
    const QString start = startFolder() + '/' + toQString(workspace_.current().title());
    const fs::path chosen = toPath(QFileDialog::getSaveFileName(&window_, "Save As", start, worldFilter));
    window_.activateWindow();
    if (chosen.empty()) {
        return false;
    }
    const fs::path file = withWorldSuffix(chosen);
    // The dialog asked only about the name as it was typed.
    if (file != chosen && isFile(file) &&
        ask(window_, file.filename().string() + " already exists.", "Replacing it loses what it holds.",
            {"&Replace"}) != 0) {
        return false;
    }
    return write(file);
}

bool FileFlow::close(std::size_t index) {
    const bool mayClose = mayDiscard(index);
    if (mayClose) {
        workspace_.close(index);
    }
    return mayClose;
}

bool FileFlow::prepareToQuit() {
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

void FileFlow::exportWorld(bool asksForFolder) {
    fs::path folder = workspace_.current().exportFolder;
    if (folder.empty() || asksForFolder) {
        const QString name = toQString(workspace_.current().title()).section('.', 0, 0) + "-game";
        FolderDialog dialog(&window_, "Export to a new or empty folder, or over an earlier export",
                            startFolder());
        dialog.prepare(name);
        const bool isChosen = dialog.exec() == QDialog::Accepted;
        window_.activateWindow();
        if (!isChosen) {
            return;
        }
        folder = toPath(dialog.selectedFiles().value(0));
    }
    workspace_.exportTo(folder);
}

QStringList FileFlow::recentFiles() const {
    return settings_.value("files/recent").toStringList();
}

std::vector<fs::path> FileFlow::samples() {
    return worldsIn(builtInFolder() / "samples");
}

bool FileFlow::write(const fs::path& file) {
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
                           "If you do not, they are lost.", {"&Save", "&Discard"});
    return answer == 1 || (answer == 0 && save());
}

void FileFlow::remember(const fs::path& file) {
    const QString path = toQString(file.string());
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    settings_.setValue("files/recent", recent.mid(0, mostRecent));
}

QString FileFlow::startFolder() const {
    const fs::path& own = workspace_.current().file();
    const fs::path near = own.empty() ? toPath(recentFiles().value(0)) : own;
    return near.empty() ? QDir::homePath() : toQString(near.parent_path().string());
}

} // namespace orb
