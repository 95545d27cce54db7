#include "editor/ui/panels/panel.h"

#include <QFile>
#include <QTextBlock>
#include <QTextBrowser>

namespace orb {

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
        QTextBlockFormat spaced;
        spaced.setTopMargin(block.blockFormat().headingLevel() > 1 ? 18 : 6);
        spaced.setNonBreakableLines(false);
        QTextCursor(block).mergeBlockFormat(spaced);
    }
    return text;
}

} // namespace orb
