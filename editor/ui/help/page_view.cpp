#include "editor/ui/help/page_view.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/images.h"
#include "editor/ui/widgets/text.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace orb {

namespace {

void restyleWords(const QTextBlock& block) {
    std::vector<std::pair<QTextCursor, QTextCharFormat>> changes; // A change would upset the walk.
    for (auto each = block.begin(); !each.atEnd(); ++each) {
        const QTextFragment fragment = each.fragment();
        QTextCharFormat format = fragment.charFormat();
        if (format.isAnchor()) {
            format.setForeground(theme().accent);
            format.setFontUnderline(false);
        }
        if (format.fontFixedPitch() || block.blockFormat().nonBreakableLines()) {
            format.clearProperty(QTextFormat::FontPointSize);
            format.setFontFamilies({codeFont().family()});
            format.setProperty(QTextFormat::FontPixelSize, 12);
            format.setBackground(theme().field);
        }
        QTextCursor cursor(block);
        cursor.setPosition(fragment.position());
        cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        if (format != fragment.charFormat()) {
            changes.emplace_back(cursor, format);
        }
    }
    for (auto& [cursor, format] : changes) {
        cursor.setCharFormat(format);
    }
}

void restyleBlock(const QTextBlock& block, bool isCompact) {
    restyleWords(block);
    QTextCursor cursor(block);
    const int headingLevel = block.blockFormat().headingLevel();
    const bool isCode = block.blockFormat().nonBreakableLines();
    QTextBlockFormat format;
    format.setNonBreakableLines(false);
    if (isCode) {
        format.setBackground(theme().field);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(headingLevel > 1 ? 18 : 6);
        format.setBottomMargin(6);
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.mergeBlockFormat(format);
    if (headingLevel > 0) {
        QTextCharFormat size;
        size.setProperty(QTextFormat::FontSizeAdjustment,
                         std::max(0, (isCompact ? 2 : 4) - headingLevel - (headingLevel > 1 ? 1 : 0)));
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(size);
    }
}

void restyleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderBrush(theme().line);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    table.setFormat(format);
}

} // namespace

PageView::PageView(const std::function<void(const QString&)>& follow) {
    setObjectName("lines");
    setOpenLinks(false);
    setContextMenuPolicy(Qt::NoContextMenu); // Qt's own would run a nested event loop.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(this, &QTextBrowser::anchorClicked, this, [this, follow](const QUrl& url) {
        const QString link = url.toString().startsWith('#') ? page_->file + url.toString() : url.toString();
        if (pageOf(link) != nullptr) {
            follow(link);
        } else {
            QDesktopServices::openUrl(
                url.isRelative() ? QUrl::fromLocalFile(toQString((manualFolder() / toPath(link)).string()))
                                 : url);
        }
    });
}

void PageView::display(const HelpTopic& topic) {
    topic_ = topic;
    if (const ManualPage* page = pageOf(topic.link);
        page != nullptr && (page != page_ || isDark_ != theme().isDark)) {
        load(*page);
    }
    const QTextBlock heading = headingAt(topic.link.section('#', 1));
    const QTextCursor match = markWords(heading);
    const auto topOf = [&](const QTextBlock& block) {
        return static_cast<int>(document()->documentLayout()->blockBoundingRect(block).top());
    };
    document()->pageCount(); // This lays out the whole page, and so gives the scroll bar its range.
    const int lowest = match.isNull() ? 0 : topOf(match.block()) - viewport()->height() * 2 / 3;
    verticalScrollBar()->setValue(std::max(heading.position() > 0 ? topOf(heading) - 8 : 0, lowest));
}

QVariant PageView::loadResource(int /*type*/, const QUrl& name) {
    const double ratio = devicePixelRatioF();
    QImage image = loadQImage(manualFolder() / toPath(name.toString())).value_or(QImage());
    const int width =
        std::min(image.width(), viewport()->width() - 2 * static_cast<int>(document()->documentMargin()) - 2);
    image = image.isNull() ? image
                           : image.scaledToWidth(static_cast<int>(width * ratio), Qt::SmoothTransformation);
    image.setDevicePixelRatio(ratio);
    return image;
}

void PageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange && page_ != nullptr && isDark_ != theme().isDark) {
        display(HelpTopic(topic_));
    }
}

void PageView::load(const ManualPage& page) {
    static const QRegularExpression picture(R"(^!\[.*$)", QRegularExpression::MultilineOption);
    page_ = &page;
    isDark_ = theme().isDark;
    document()->clear();
    document()->setUndoRedoEnabled(false);
    document()->setIndentWidth(22);
    document()->setDocumentMargin(isCompact ? 10 : 24);
    setMarkdown(isCompact ? QString(page.markdown).remove(picture) : page.markdown);
    QTextCursor batch(document());
    batch.beginEditBlock(); // Otherwise each change would lay the page out again.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        restyleBlock(block, isCompact);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            restyleTable(*table);
        }
    }
    batch.endEditBlock();
}

QTextBlock PageView::headingAt(const QString& anchor) const {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            return block;
        }
    }
    return document()->begin();
}

QTextCursor PageView::markWords(const QTextBlock& start) {
    constexpr int mostMarks = 200;
    QTextBlock end = start.next();
    while (end.isValid() && end.blockFormat().headingLevel() == 0) {
        end = end.next();
    }
    QColor tint = theme().warning;
    tint.setAlpha(90);
    QList<ExtraSelection> marks;
    for (const QString& word : topic_.words) {
        for (QTextCursor match = document()->find(word, start.position());
             !match.isNull() && (!end.isValid() || match.position() < end.position()) &&
             marks.size() < mostMarks;
             match = document()->find(word, match)) {
            marks.push_back({match, {}});
            marks.back().format.setBackground(tint);
        }
    }
    setExtraSelections(marks);
    // A reference's line begins with its name, which other lines may mention.
    const auto own = std::ranges::find_if(marks, [](const ExtraSelection& mark) {
        return mark.cursor.block().text() == mark.cursor.selectedText();
    });
    return own != marks.end() ? own->cursor : marks.empty() ? QTextCursor() : marks.front().cursor;
}

} // namespace orb
