#pragma once

#include "editor/core/jobs/pending.h"
#include "engine/platform/files.h"

#include <QStringList>

class QDialog;
class QWidget;

/// Questions and file dialogs. Each function returns at once, and gives its answer later. A blank path means
/// that the dialog was cancelled.
namespace orb {

/// Shows a dialog that blocks its parent, and gives the dialog's result. The continuation may still read the
/// dialog. Afterwards the dialog is deleted, and the parent has the keyboard again.
Pending<int> openDialog(QDialog* dialog);

/// The answer that Enter chooses. Use `Cancel` if every answer loses something.
enum class Default { FirstAnswer, Cancel };

/// Gives the index of the chosen answer, or -1 for Cancel.
Pending<int> ask(QWidget& window, const std::string& question, const std::string& detail,
                 const QStringList& answers, Default onEnter = Default::FirstAnswer);

/// Asks for a line of text. It is blank for Cancel.
Pending<std::string> askForText(QWidget& window, const QString& title, const QString& question);

/// Turns a name into a file name: "Rope Bridge" gives "rope-bridge".
QString fileNameFor(const std::string& name);

/// Asks for a folder, which need not exist yet.
Pending<fs::path> chooseFolder(QWidget& window, const QString& title, const QString& verb,
                               const fs::path& suggestion);

Pending<fs::path> chooseExistingFolder(QWidget& window, const QString& title, const fs::path& start);

/// Asks for a file to write, whose name will end in `suffix`. Replacing a file needs confirmation.
Pending<fs::path> chooseFileToWrite(QWidget& window, const QString& title, const fs::path& suggestion,
                                    std::string_view suffix);

Pending<fs::path> chooseFileToRead(QWidget& window, const QString& title, const fs::path& folder,
                                   const QString& filter);

Pending<std::vector<fs::path>> chooseFilesToRead(QWidget& window, const QString& title,
                                                 const fs::path& folder, const QString& filter);

} // namespace orb
