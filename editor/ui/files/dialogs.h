#pragma once

#include "engine/project/files.h"

#include <QStringList>

class QWidget;

/// Each gives the keyboard back to the window afterwards. A blank path means that it was cancelled.
namespace orb {

/// What Enter chooses. It is Cancel where each answer loses something.
enum class Default { FirstAnswer, Cancel };

/// Returns the index of the chosen answer, or -1 for Cancel.
int ask(QWidget& window, const std::string& question, const std::string& detail, const QStringList& answers,
        Default onEnter = Default::FirstAnswer);

/// "Rope Bridge" gives "rope-bridge".
QString fileNameFor(const std::string& name);

/// A folder that may or may not exist yet.
fs::path chooseFolder(QWidget& window, const QString& title, const QString& verb, const fs::path& suggestion);

/// A file to write, whose name will end in `suffix`. It asks before one is replaced.
fs::path chooseFileToWrite(QWidget& window, const QString& title, const fs::path& suggestion,
                           std::string_view suffix);

std::vector<fs::path> chooseFilesToRead(QWidget& window, const QString& title, const fs::path& folder,
                                        const QString& filter);

} // namespace orb
