#include "editor/ui/widgets/line_view.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace orb {

class LineView::Model : public QAbstractListModel {
public:
    explicit Model(LineView& view) : QAbstractListModel(&view), view_(view) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return hasIndex(index.row(), 0) ? Qt::ItemIsEnabled | Qt::ItemIsEditable : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!hasIndex(index.row(), 0)) {
            return {};
        }
        switch (role) {
        case Qt::AccessibleTextRole:
            return view_.textOf(index.row());
        case Qt::ToolTipRole:
            return plainTip(view_.textOf(index.row()));
        case Qt::EditRole:
            return view_.nameOf(index.row());
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        if (!hasIndex(index.row(), 0)) {
            return false;
        }
        if (value.toString() != view_.nameOf(index.row())) {
            view_.rename(index.row(), value.toString());
        }
        return true;
    }

    void resize(int count) {
        beginResetModel();
        count_ = count;
        endResetModel();
    }

private:
    LineView& view_;
    int count_ = 0;
};

class LineView::Painter : public QStyledItemDelegate {
public:
    explicit Painter(LineView& view) : QStyledItemDelegate(&view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {1, rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        view_.paintLine(*painter, index.row(), option.rect);
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(4, 0, -4, 0));
    }

private:
    LineView& view_;
};

LineView::LineView() : model_(new Model(*this)) {
    setObjectName("lines");
    setModel(model_);
    setItemDelegate(new Painter(*this));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    scrolling_.setInterval(50);
    connect(&scrolling_, &QTimer::timeout, this, &LineView::scrollAtEdges);
    connect(
        itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] { returnFocusToCanvas(*this); },
        Qt::QueuedConnection);
}

int LineView::lineCount() const {
    return model_->rowCount({});
}

QRect LineView::rectOf(int line) const {
    return visualRect(model_->index(line));
}

void LineView::startRenaming(int line) {
    if (line >= 0) {
        edit(model_->index(line));
    }
}

void LineView::setLineCount(int count) {
    if (count != lineCount()) {
        const int scrolled = verticalScrollBar()->value();
        model_->resize(count);
        if (scrolled > 0) {
            doItemsLayout();
            verticalScrollBar()->setValue(scrolled);
        }
    }
    viewport()->update();
}

void LineView::showLine(int line) {
    scrollTo(model_->index(line));
}

void LineView::paintBackground(QPainter& painter, int line, const QRect& box, bool isChosen) const {
    if (isChosen || isHovered(line)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChosen ? theme().chosen : theme().hover);
        painter.drawRoundedRect(box.adjusted(4, 0, -4, 0), 4, 4);
    }
}

void LineView::paintText(QPainter& painter, const QRect& box, const QString& text, const QColor& color) {
    constexpr int longest = 500;
    painter.setPen(color);
    painter.drawText(box, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text.left(longest), Qt::ElideRight, box.width()));
}

QRect LineView::iconBox(const QRect& line, int x) {
    return {x, line.top() + 4, 16, 16};
}

bool LineView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hovered_ = -1;
        viewport()->update();
    } else if (event->type() == QEvent::ShortcutOverride && dragAt_) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void LineView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    if (lineCount() == 0) {
        painter.setPen(theme().dim);
        painter.drawText(viewport()->rect().adjusted(12, 6, -12, 0), Qt::TextWordWrap, emptyText);
    } else if (dragAt_) {
        painter.setPen(QPen(theme().accent, 2));
        paintDrop(painter, *dragAt_);
    }
}

void LineView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        endDrag();
    }
    event->ignore();
}

void LineView::mousePressEvent(QMouseEvent* event) {
    if (focusPolicy() == Qt::NoFocus) {
        returnFocusToCanvas(*this);
    }
    if (!dragAt_ && pressLine(lineAt(event->pos()), *event) && event->button() == Qt::LeftButton) {
        pressedAt_ = event->pos();
    }
}

void LineView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && pressLine(lineAt(event->pos()), *event) &&
        event->modifiers() == Qt::NoModifier) {
        startRenaming(lineAt(event->pos()));
    }
}

void LineView::mouseMoveEvent(QMouseEvent* event) {
    hovered_ = lineAt(event->pos());
    if (pressedAt_ && !dragAt_ &&
        (event->pos() - *pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        dragAt_ = event->pos();
        grabKeyboard();
        scrolling_.start();
    } else if (dragAt_) {
        dragAt_ = event->pos();
    }
    viewport()->update();
}

void LineView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool wasDragged = dragAt_.has_value();
    const int pressed = pressedAt_ ? lineAt(*pressedAt_) : -1;
    endDrag();
    if (wasDragged) {
        drop(event->pos());
    } else if (pressed >= 0) {
        clickLine(pressed, *event);
    }
}

void LineView::endDrag() {
    if (dragAt_) {
        releaseKeyboard();
    }
    dragAt_.reset();
    pressedAt_.reset();
    scrolling_.stop();
    viewport()->update();
}

void LineView::scrollAtEdges() {
    const int y = dragAt_->y();
    const int beyond = y - std::clamp(y, 8, std::max(8, viewport()->height() - 8));
    if (beyond != 0) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 8 + (beyond > 0 ? 1 : -1));
    }
}

} // namespace orb
