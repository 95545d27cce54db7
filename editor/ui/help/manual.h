#pragma once

#include "editor/ui/help/help_topic.h"
#include "engine/platform/files.h"

#include <vector>

/// The pages in `docs`, as the editor shows and searches them.
namespace orb {

/// A heading, and the Markdown up to the next one.
struct ManualPart {
    QString title;
    QString link;
    QString text;
};

struct ManualPage {
    QString file;
    QString markdown;
    std::vector<ManualPart> parts; ///< The first has the page's title. It is never empty.
};

fs::path manualFolder();

/// In reading order. They are read once.
const std::vector<ManualPage>& manualPages();

/// Returns null for a link that leads out of the manual.
const ManualPage* pageOf(const QString& link);

/// How a link spells a heading, by GitHub's rule.
QString anchorOf(const QString& heading);

/// The parts that have all the words, with the likeliest first.
std::vector<const ManualPart*> searchManual(const QStringList& words);

/// The line of the references that tells of a property or an event. `key` is its Inspector row's.
std::optional<HelpTopic> referenceFor(const QString& name, const QString& help, const QString& key);

/// Where the references tell of a call or a field. For any other word, the top of the Lua reference.
HelpTopic luaHelpFor(const QString& word);

} // namespace orb
