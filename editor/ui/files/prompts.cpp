#include "editor/ui/files/prompts.h"

#include "editor/ui/widgets/text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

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

Pending<std::vector<fs::path>> pathsChosenIn(QFileDialog* dialog) {
    return openDialog(dialog).then(*dialog, [dialog](int result) {
        std::vector<fs::path> paths;
        std::ranges::transform(result == QDialog::Accepted ? dialog->selectedFiles() : QStringList(),
                               std::back_inserter(paths), toPath);
        return paths;
    });
}

Pending<fs::path> pathChosenIn(QFileDialog* dialog) {
    return pathsChosenIn(dialog).then(*dialog, [](const std::vector<fs::path>& paths) {
        return paths.empty() ? fs::path() : paths.front();
    });
}

QFileDialog* readingDialog(QWidget& window, const QString& title, const fs::path& folder,
                           const QString& filter, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(&window, title, toQString(folder.string()), filter + ";;All files (*)");
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

Pending<int> openDialog(QDialog* dialog) {
    auto result = Pending<int>::unresolved();
    const auto finish = [dialog, result](int code) {
        dialog->deleteLater();
        dialog->parentWidget()->activateWindow();
        result.resolve(code);
    };
    QObject::connect(dialog, &QDialog::finished, dialog, finish, Qt::SingleShotConnection);
    // At the start the window is not shown yet, and would come up in front of its dialog.
    QMetaObject::invokeMethod(dialog, &QDialog::open,
                              dialog->parentWidget()->isVisible() ? Qt::DirectConnection
                                                                  : Qt::QueuedConnection);
    return result;
}

Pending<int> ask(QWidget& window, const std::string& question, const std::string& detail,
                 const QStringList& answers, Default onEnter) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Orbsmith", toQString(question + "\n\n" + detail),
                                QMessageBox::Cancel, &window);
    box->setTextFormat(Qt::PlainText);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        QPushButton* button =
            box->addButton(answer, buttons.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        if (buttons.empty()) {
            box->setDefaultButton(button);
        }
        buttons << button;
    }
    if (onEnter == Default::Cancel) {
        box->setDefaultButton(QMessageBox::Cancel);
    }
    return openDialog(box).then(*box,
                                [=] { return static_cast<int>(buttons.indexOf(box->clickedButton())); });
}

Pending<std::string> askForText(QWidget& window, const QString& title, const QString& question) {
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(title);
    auto* field = new QLineEdit;
    field->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(question));
    layout->addWidget(field);
    layout->addWidget(buttons);
    return openDialog(dialog).then(window, [field](int answer) {
        return answer == QDialog::Accepted ? field->text().trimmed().toStdString() : std::string();
    });
}

QString fileNameFor(const std::string& name) {
    return toQString(name).toLower().replace(
        QRegularExpression("\\W+", QRegularExpression::UseUnicodePropertiesOption), "-");
}

Pending<fs::path> chooseFolder(QWidget& window, const QString& title, const QString& verb,
                               const fs::path& suggestion) {
    auto* dialog = new FolderDialog(&window, title, toQString(suggestion.parent_path().string()));
    dialog->setOptions(QFileDialog::ShowDirsOnly | QFileDialog::DontUseNativeDialog);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setFilter(QDir::AllDirs | QDir::NoDotAndDotDot);
    dialog->setLabelText(QFileDialog::FileName, "Folder:");
    dialog->setLabelText(QFileDialog::Accept, verb);
    for (const char* part : {"fileTypeLabel", "fileTypeCombo"}) {
        if (auto* needless = dialog->findChild<QWidget*>(part)) {
            needless->hide();
        }
    }
    dialog->setViewMode(QFileDialog::List);
    dialog->selectFile(toQString(suggestion.filename().string()));
    return pathChosenIn(dialog);
}

Pending<fs::path> chooseExistingFolder(QWidget& window, const QString& title, const fs::path& start) {
    auto* dialog = new QFileDialog(&window, title, toQString(start.string()));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    return pathChosenIn(dialog);
}

Pending<fs::path> chooseFileToWrite(QWidget& window, const QString& title, const fs::path& suggestion,
                                    std::string_view suffix) {
    auto* dialog = new QFileDialog(&window, title, toQString(suggestion.string()), '*' + toQString(suffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // Qt would ask about the name without its suffix.
    return pathChosenIn(dialog).then(window, [=, &window](const fs::path& chosen) -> Pending<fs::path> {
        const fs::path file = chosen.empty() ? chosen : withSuffix(chosen, suffix);
        if (!isFile(file)) {
            return file;
        }
        return ask(window, file.filename().string() + " already exists.", "Replacing it loses what it holds.",
                   {"&Replace"}, Default::Cancel)
            .then(window, [=, &window](int answer) {
                return answer == 0 ? Pending<fs::path>(file) : chooseFileToWrite(window, title, file, suffix);
            });
    });
}

Pending<fs::path> chooseFileToRead(QWidget& window, const QString& title, const fs::path& folder,
                                   const QString& filter) {
    return pathChosenIn(readingDialog(window, title, folder, filter, QFileDialog::ExistingFile));
}

Pending<std::vector<fs::path>> chooseFilesToRead(QWidget& window, const QString& title,
                                                 const fs::path& folder, const QString& filter) {
    return pathsChosenIn(readingDialog(window, title, folder, filter, QFileDialog::ExistingFiles));
}

} // namespace orb
