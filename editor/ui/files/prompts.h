#pragma once

#include "editor/core/jobs/pending.h"
#include "engine/platform/files.h"

#include <QStringList>

class QDialog;
class QWidget;

/// Questions and file dialogs. Each returns at once, and gives its answer later. A blank path means that it
/// was cancelled.
namespace orb {

/// Shows a dialog that blocks its parent. Once it has closed, the parent has the keyboard again, and the
/// dialog is deleted. It gives the dialog's result, while the dialog can still be read.
Pending<int> openDialog(QDialog* dialog);

/// What Enter chooses. It is Cancel where each answer loses something.
enum class Default { FirstAnswer, Cancel };

/// Gives the index of the chosen answer, or -1 for Cancel.
Pending<int> ask(QWidget& window, const std::string& question, const std::string& detail,
                 const QStringList& answers, Default onEnter = Default::FirstAnswer);

/// "Rope Bridge" gives "rope-bridge".
QString fileNameFor(const std::string& name);

/// A folder that may or may not exist yet.
Pending<fs::path> chooseFolder(QWidget& window, const QString& title, const QString& verb,
                               const fs::path& suggestion);

Pending<fs::path> chooseExistingFolder(QWidget& window, const QString& title, const fs::path& start);

/// A file to write, whose name will end in `suffix`. It asks before one is replaced.
Pending<fs::path> chooseFileToWrite(QWidget& window, const QString& title, const fs::path& suggestion,
                                    std::string_view suffix);

Pending<fs::path> chooseFileToRead(QWidget& window, const QString& title, const fs::path& folder,
                                   const QString& filter);

Pending<std::vector<fs::path>> chooseFilesToRead(QWidget& window, const QString& title,
                                                 const fs::path& folder, const QString& filter);

} // namespace orb
