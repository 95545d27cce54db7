#include "editor/ui/files/dialogs.h"

#include "editor/ui/widgets/text.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace orb {

namespace {

/// Takes the name of a folder whether or not it exists, which no mode of Qt's own dialog does.
class FolderDialog : public QFileDialog {
public:
    using QFileDialog::QFileDialog;

protected:
    void accept() override { done(Accepted); }
};

/// With ".world.xml", "level" and "level.xml" both become "level.world.xml".
fs::path withSuffix(fs::path file, std::string_view suffix) {
    if (file.string().ends_with(suffix)) {
        return file;
    }
    if (file.extension() == ".xml" || file.extension().string() + ".xml" == suffix) {
        file.replace_extension();
    }
    return file += suffix;
}

} // namespace

int ask(QWidget& window, const std::string& question, const std::string& detail, const QStringList& answers,
        Default onEnter) {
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
    if (onEnter == Default::Cancel) {
        box.setDefaultButton(QMessageBox::Cancel);
    }
    box.exec();
    window.activateWindow();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

QString fileNameFor(const std::string& name) {
    return toQString(name).toLower().replace(
        QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), "-");
}

fs::path chooseFolder(QWidget& window, const QString& title, const QString& verb,
                      const fs::path& suggestion) {
    FolderDialog dialog(&window, title, toQString(suggestion.parent_path().string()));
    dialog.setOptions(QFileDialog::ShowDirsOnly | QFileDialog::DontUseNativeDialog);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setFilter(QDir::AllDirs | QDir::NoDotAndDotDot);
    dialog.setLabelText(QFileDialog::FileName, "Folder:");
    dialog.setLabelText(QFileDialog::Accept, verb);
    for (const char* part : {"fileTypeLabel", "fileTypeCombo"}) {
        if (auto* needless = dialog.findChild<QWidget*>(part)) {
            needless->hide();
        }
    }
    dialog.setViewMode(QFileDialog::List);
    dialog.selectFile(toQString(suggestion.filename().string()));
    const bool isChosen = dialog.exec() == QDialog::Accepted;
    window.activateWindow();
    return isChosen ? toPath(dialog.selectedFiles().value(0)) : "";
}

fs::path chooseFileToWrite(QWidget& window, const QString& title, const fs::path& suggestion,
                           std::string_view suffix) {
    const fs::path chosen = toPath(QFileDialog::getSaveFileName(
        &window, title, toQString(suggestion.string()), '*' + toQString(suffix)));
    window.activateWindow();
    const fs::path file = chosen.empty() ? chosen : withSuffix(chosen, suffix);
    // The dialog asked only about the name as it was typed.
    const bool isRefused = file != chosen && isFile(file) &&
                           ask(window, file.filename().string() + " already exists.",
                               "Replacing it loses what it holds.", {"&Replace"}, Default::Cancel) != 0;
    return isRefused ? "" : file;
}

std::vector<fs::path> chooseFilesToRead(QWidget& window, const QString& title, const fs::path& folder,
                                        const QString& filter) {
    std::vector<fs::path> files;
    std::ranges::transform(
        QFileDialog::getOpenFileNames(&window, title, toQString(folder.string()), filter + ";;All files (*)"),
        std::back_inserter(files), toPath);
    window.activateWindow();
    return files;
}

} // namespace orb
