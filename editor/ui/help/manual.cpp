#include "editor/ui/help/manual.h"

#include "editor/ui/widgets/text.h"
#include "engine/platform/process.h"

#include <QRegularExpression>

namespace orb {

namespace {

constexpr std::array pageFiles{"tutorial.md",  "manual.md",    "behaviours.md",  "tiles.md",
                               "building.md",  "physics.md",   "sprites.md",     "timeline.md",
                               "explore.md",   "importing.md", "shipping.md",    "installing.md",
                               "scripting.md", "lua.md",       "properties.md",  "command-line.md",
                               "engines.md",   "library.md",   "flat-format.md", "file-format.md"};

ManualPage readPage(const QString& file) {
    const Result<std::string> bytes = readFile(manualFolder() / toPath(file));
    ManualPage page{file, bytes ? toQString(*bytes).remove('\r')
                                : "# " + file + "\n\nThis page is missing from the editor's folder."};
    bool isCode = false;
    for (const QString& line : page.markdown.split('\n')) {
        isCode = isCode != line.startsWith("```");
        if (page.parts.empty() || (!isCode && line.startsWith('#'))) {
            const QString title = line.section(' ', 1);
            page.parts.push_back({title, page.parts.empty() ? file : file + '#' + anchorOf(title)});
        }
        page.parts.back().text += line + '\n';
    }
    return page;
}

/// 0 unless the part has every word. A title counts most, and then words that begin as typed.
double scoreOf(const ManualPart& part, const QStringList& words) {
    double score = 0;
    for (const QString& word : words) {
        if (!part.text.contains(word, Qt::CaseInsensitive)) {
            return 0;
        }
        const QRegularExpression start("\\b" + QRegularExpression::escape(word),
                                       QRegularExpression::CaseInsensitiveOption);
        score += 1 + (part.title.contains(start) ? 10 : 0) +
                 static_cast<double>(std::min<qsizetype>(part.text.count(start), 5));
    }
    const bool hasPhrase =
        words.size() > 1 && (part.text.contains(words.join(' '), Qt::CaseInsensitive) ||
                             part.text.contains(words.join(QString()), Qt::CaseInsensitive));
    return score + (hasPhrase ? 8 : 0);
}

} // namespace

fs::path manualFolder() {
    return builtInFolder() / "docs";
}

const std::vector<ManualPage>& manualPages() {
    static const std::vector<ManualPage> pages = [] {
        std::vector<ManualPage> all;
        std::ranges::transform(pageFiles, std::back_inserter(all), readPage);
        return all;
    }();
    return pages;
}

const ManualPage* pageOf(const QString& link) {
    const auto found = std::ranges::find(manualPages(), link.section('#', 0, 0), &ManualPage::file);
    return found == manualPages().end() ? nullptr : &*found;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

std::vector<const ManualPart*> searchManual(const QStringList& words) {
    std::multimap<double, const ManualPart*, std::greater<>> ranked;
    for (const ManualPage& page : manualPages()) {
        for (const ManualPart& part : page.parts) {
            if (const double score = scoreOf(part, words); score > 0) {
                ranked.emplace(score, &part);
            }
        }
    }
    const auto parts = std::views::values(ranked);
    return {parts.begin(), parts.end()};
}

std::optional<HelpTopic> referenceFor(const QString& name, const QString& help, const QString& key) {
    std::optional<HelpTopic> best;
    int bestScore = 0;
    for (const char* file : {"properties.md", "lua.md"}) {
        for (const ManualPart& part : pageOf(file)->parts) {
            const qsizetype start = part.text.indexOf("\n| `" + name + "` |");
            const QString line = start < 0 ? QString() : part.text.mid(start + 1).section('\n', 0, 0);
            const int score =
                (!help.isEmpty() && line.contains(help) ? 2 : 0) +
                (start >= 0 && key.contains(part.title.chopped(part.title.endsWith('s') ? 1 : 0)) ? 1 : 0);
            if (score > bestScore) {
                best = {part.link, {name}};
                bestScore = score;
            }
        }
    }
    return best;
}

HelpTopic luaHelpFor(const QString& word) {
    const QRegularExpression entry(R"(\n\| `(\w+[.:])?)" + QRegularExpression::escape(word) + "[(`]");
    for (const char* file : {"lua.md", "properties.md"}) {
        for (const ManualPart& part : pageOf(file)->parts) {
            if (!word.isEmpty() && part.text.contains(entry)) {
                return {part.link, {word}};
            }
        }
    }
    return {"lua.md"};
}

} // namespace orb
