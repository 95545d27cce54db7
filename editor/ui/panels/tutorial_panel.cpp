#include "editor/ui/panels/panel.h"

#include <QFile>
#include <QTextBlock>
#include <QTextBrowser>

namespace orb {

namespace {

/// Restyles a block for the narrow dock, since Qt lays out Markdown for a whole page.
void restyle(const QTextBlock& block) {
    const int headingLevel = block.blockFormat().headingLevel();
    QTextCursor cursor(block);
    QTextBlockFormat spaced;
    spaced.setTopMargin(headingLevel > 1 ? 14 : 6);
    spaced.setNonBreakableLines(false);
    cursor.mergeBlockFormat(spaced);
    if (headingLevel > 0) {
        QTextCharFormat smaller;
        smaller.setProperty(QTextFormat::FontSizeAdjustment, headingLevel == 1 ? 1 : 0);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(smaller);
    }
}

} // namespace

QWidget* makeTutorialPanel(const Shell& /*shell*/) {
    QFile page(":/docs/tutorial.md");
    page.open(QIODevice::ReadOnly);
    auto* text = new QTextBrowser;
    text->setObjectName("lines");
    text->setAccessibleName("Tutorial");
    text->setFocusPolicy(Qt::ClickFocus);
    text->setOpenLinks(false);
    text->document()->setIndentWidth(20);
    text->document()->setDocumentMargin(10);
    text->setMarkdown(QString::fromUtf8(page.readAll()));
    for (QTextBlock block = text->document()->begin(); block.isValid(); block = block.next()) {
        restyle(block);
    }
    return text;
}

} // namespace orb
