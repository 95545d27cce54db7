#include "editor/ui/canvas/canvas.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/physics/block_actions.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QAction>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>
#include <QWheelEvent>

#include <numeric>

namespace orb {

namespace {

constexpr int lineSpacing = 4;

/// The tables of the physics block. Only the lines in view have widgets.
class PhysicsPanel : public QWidget, public RowHost {
public:
    explicit PhysicsPanel(const Shell& shell) : RowHost(shell), workspace_(shell.workspace) {
        auto* top = new QHBoxLayout;
        top->addWidget(makePageButtons());
        top->addStretch();
        top->addWidget(add_);
        add_->setFocusPolicy(Qt::NoFocus);
        add_->setAccessibleName("Add Entry");
        holder_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        holder_->setWidgetResizable(true);
        holder_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        holder_->setFocusPolicy(Qt::NoFocus);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(12, 6, 2, 4);
        grid->setSpacing(lineSpacing);
        grid->addLayout(top, 0, 0);
        grid->addWidget(holder_, 1, 0);
        grid->addWidget(bar_, 1, 1);
        grid->setColumnMinimumWidth(1, 10);
        grid->setRowStretch(1, 1);
        setMinimumSize(240, 120); // Opening the panel must not narrow the docks at its sides.
        due_.setSingleShot(true);
        connect(&due_, &QTimer::timeout, this, &PhysicsPanel::refresh);
        connect(add_, &QPushButton::clicked, this, [this] {
            namesNewLine_ = page_ == BlockPage::Materials;
            addEntry(this->shell(), page_);
        });
        connect(bar_, &QScrollBar::valueChanged, this, &PhysicsPanel::schedule);
        connect(&workspace_.tabs, &Tabs::worldChanged, this, &PhysicsPanel::schedule);
        workspace_.connectAll(std::tuple{&Tabs::currentChanged, &RunControl::playChanged}, this,
                              &PhysicsPanel::schedule);
    }

protected:
    std::optional<Row> currentRow(const std::string& key) const override {
        for (const BlockLine& line : linesFrom(first_)) {
            for (const std::optional<Row>& cell : line.cells) {
                if (cell && cell->key == key) {
                    return cell;
                }
            }
        }
        return std::nullopt;
    }

    Result<> checkRowsAreLive() const override {
        if (!isTunable()) {
            return failure("Stop playing (F5) to change the {}", table().title);
        }
        return {};
    }

    void schedule() override {
        if (isVisible() && !due_.isActive()) {
            due_.start(workspace_.current().tools.isBusy() ? 100 : 0);
        }
    }

    void showEvent(QShowEvent* /*event*/) override { schedule(); }

    void resizeEvent(QResizeEvent* /*event*/) override { schedule(); }

    void wheelEvent(QWheelEvent* event) override {
        bar_->setValue(bar_->value() - event->angleDelta().y() / 60);
    }

private:
    const BlockTable& table() const { return blockTables()[static_cast<std::size_t>(page_)]; }

    bool isTunable() const { return page_ == BlockPage::Materials || page_ == BlockPage::Pairs; }

    const World& listedWorld() const {
        return isTunable() ? workspace_.current().shownWorld() : workspace_.world();
    }

    /// Returns the number of lines that fit below the heading.
    std::size_t room() const {
        return static_cast<std::size_t>(
            std::max(1, holder_->viewport()->height() / (rowHeight + lineSpacing) - 1));
    }

    std::vector<BlockLine> linesFrom(std::size_t first) const {
        std::vector<BlockLine> lines;
        for (std::size_t i = first; i < std::min(first + room(), lineCount(listedWorld(), page_)); ++i) {
            lines.push_back(blockLine(listedWorld(), page_, i));
        }
        return lines;
    }

    QWidget* makePageButtons() {
        auto* box = new QWidget;
        box->setObjectName("segments");
        auto* row = new QHBoxLayout(box);
        row->setContentsMargins(2, 2, 2, 2);
        row->setSpacing(0);
        for (const BlockTable& each : blockTables()) {
            auto* button = new QToolButton;
            button->setAccessibleName(toQString(each.title));
            button->setCheckable(true);
            button->setFocusPolicy(Qt::NoFocus);
            pages_->addButton(button, row->count());
            row->addWidget(button);
        }
        pages_->button(0)->setChecked(true);
        connect(pages_, &QButtonGroup::idClicked, this, [this](int page) {
            returnFocusToCanvas(*this);
            page_ = static_cast<BlockPage>(page);
            count_ = lineCount(workspace_.world(), page_);
            bar_->setValue(0);
            refresh();
        });
        return box;
    }

    void refresh() {
        const World& world = workspace_.world();
        for (QAbstractButton* button : pages_->buttons()) {
            const std::size_t count = lineCount(world, static_cast<BlockPage>(pages_->id(button)));
            button->setText(button->accessibleName() + (count > 0 ? QString("  %1").arg(count) : ""));
        }
        const std::size_t before = std::exchange(count_, lineCount(world, page_));
        bar_->setRange(0, static_cast<int>(count_ - std::min(count_, room())));
        bar_->setPageStep(static_cast<int>(room()));
        bar_->setVisible(bar_->maximum() > 0);
        if (count_ == before + 1) {
            bar_->setValue(bar_->maximum()); // Shows what has been added.
        }
        add_->setText(toQString(table().addLabel));
        add_->setEnabled(!workspace_.isPlaying());

        const std::vector<BlockLine> lines = linesFrom(static_cast<std::size_t>(bar_->value()));
        if (std::string layoutKey = layoutKeyOf(lines); layoutKey != layoutKey_) {
            if (isAncestorOf(QApplication::focusWidget())) {
                returnFocusToCanvas(*this); // Delivers what was being typed, which may change the lines.
                schedule();
                return;
            }
            layoutKey_ = std::move(layoutKey);
            first_ = static_cast<std::size_t>(bar_->value());
            rebuild(lines);
        }
        display(lines);
        fitColumns();
        if (std::exchange(namesNewLine_, false) && page_ == BlockPage::Materials) {
            focusLastName();
        }
    }

    void focusLastName() {
        const RowEditor* editor = widgets_.empty() ? nullptr : widgets_.back().editors.front();
        if (auto* name = editor != nullptr ? editor->findChild<QLineEdit*>() : nullptr) {
            name->setFocus();
            name->selectAll();
        }
    }

    /// Returns a key for the layout. While the key stays the same, the widgets are kept and only values
    /// change.
    std::string layoutKeyOf(const std::vector<BlockLine>& lines) const {
        std::string layoutKey(table().title);
        for (const BlockLine& line : lines) {
            for (const std::optional<Row>& cell : line.cells) {
                layoutKey += '\t' + (cell ? cell->key : "");
            }
        }
        return layoutKey;
    }

    void rebuild(const std::vector<BlockLine>& lines) {
        if (holder_->takeWidget() != nullptr) {
            content_->setParent(this);
            content_->hide();
            content_->deleteLater(); // A child widget may be on the call stack.
        }
        content_ = new QWidget;
        widgets_.clear();
        auto* grid = new QGridLayout(content_);
        grid->setContentsMargins({});
        grid->setSpacing(lineSpacing);
        for (int column = 0; const auto& [title, share] :
                             lines.empty() ? std::vector<BlockTable::Column>() : table().columns) {
            QLabel* label = plainLabel(toQString(title).replace(" / ", " or\n"), "column");
            label->setAlignment(Qt::AlignBottom | Qt::AlignLeft);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            label->setFixedHeight(rowHeight + lineSpacing);
            grid->addWidget(label, 0, column);
            grid->setColumnStretch(column++, share);
        }
        if (lines.empty()) {
            QLabel* hint = plainLabel(toQString(table().whenEmpty), "dim");
            hint->setWordWrap(true);
            grid->addWidget(hint, 0, 0);
        }
        for (const BlockLine& line : lines) {
            addLine(*grid, line);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        content_->setObjectName("sections");
        holder_->setWidget(content_);
    }

    void addLine(QGridLayout& grid, const BlockLine& line) {
        const std::size_t index = first_ + widgets_.size();
        const int row = static_cast<int>(widgets_.size()) + 1;
        LineWidgets& made = widgets_.emplace_back();
        int column = 0;
        const auto place = [&](QWidget* widget) {
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid.addWidget(widget, row, column);
        };
        for (const std::optional<Row>& cell : line.cells) {
            const bool isFixed = cell && !cell->overriddenBy.empty();
            made.editors.push_back(cell && !isFixed ? makeEditor(*this, *cell) : nullptr);
            if (isFixed) {
                QLabel* name = plainLabel(toQString(std::get<std::string>(cell->value)));
                name->setToolTip("A built-in Material: its numbers can change, but not its name");
                place(name);
            } else if (cell) {
                place(made.editors.back());
                made.editors.back()->setToolTip(
                    plainTip(toQString(fmt::format("{}\n{}", cell->info.name, cell->info.help))));
            }
            ++column;
        }
        if (page_ == BlockPage::Fractures) {
            made.pieces = makePiecesButton(index);
            place(made.pieces);
            ++column;
        }
        if (page_ == BlockPage::Constraints || page_ == BlockPage::Fractures) {
            grid.addWidget(lineButton("select", "Select its Bodies", index, &PhysicsPanel::selectBodies), row,
                           column++);
        }
        made.remove = lineButton("close", {}, index, &PhysicsPanel::remove);
        grid.addWidget(made.remove, row, column);
        grid.setColumnMinimumWidth(column, rowHeight);
    }

    QPushButton* makePiecesButton(std::size_t index) {
        auto* button = new QPushButton;
        button->setObjectName("field");
        button->setFocusPolicy(Qt::NoFocus);
        addMenuTo(*button);
        closeWhenWorldChanges(*button->menu(), workspace_);
        connect(button->menu(), &QMenu::aboutToShow, this, [this, index, menu = button->menu()] {
            returnFocusToCanvas(*this); // Deliver typed text now, or its edit would close the menu.
            menu->clear();
            if (index < lineCount(workspace_.world(), BlockPage::Fractures)) {
                fillPiecesMenu(shell(), index, *menu);
            }
        });
        return button;
    }

    QToolButton* lineButton(const char* iconName, const QString& tip, std::size_t index,
                            void (PhysicsPanel::*act)(const BlockLine&)) {
        auto* action = new QAction(icon(iconName), tip, content_);
        connect(action, &QAction::triggered, this, [this, index, act] {
            returnFocusToCanvas(*this);
            if (index < lineCount(workspace_.world(), page_)) {
                (this->*act)(blockLine(workspace_.world(), page_, index));
            }
        });
        return buttonFor(action);
    }

    void selectBodies(const BlockLine& line) {
        workspace_.current().tools.settle();
        workspace_.document().select(line.bodies);
        if (!line.bodies.empty()) {
            shell().canvas.reveal(line.bodies.front());
        }
    }

    void remove(const BlockLine& line) {
        if (line.remove && workspace_.mayEdit()) {
            edit(workspace_.document(), fmt::format("Remove from {}", table().title), line.remove);
        }
    }

    void display(const std::vector<BlockLine>& lines) {
        content_->setEnabled(isTunable() || !workspace_.isPlaying());
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const LineWidgets& shown = widgets_[i];
            for (std::size_t column = 0; column < shown.editors.size(); ++column) {
                if (shown.editors[column] != nullptr) {
                    shown.editors[column]->display(*lines[i].cells[column]);
                }
            }
            const bool isBuiltIn = !lines[i].cells.front()->overriddenBy.empty();
            shown.remove->setVisible(lines[i].remove != nullptr && !workspace_.isPlaying());
            shown.remove->defaultAction()->setIcon(icon(isBuiltIn ? "reset" : "close"));
            shown.remove->defaultAction()->setText(isBuiltIn ? "Go back to the built-in numbers"
                                                             : "Remove it");
            if (shown.pieces != nullptr) {
                const std::size_t count =
                    workspace_.world().settings.physics.fractures[first_ + i].pieces.size();
                shown.pieces->setText(count == 1 ? "1 Piece" : QString("%1 Pieces").arg(count));
                shown.pieces->setIcon(count < 2 ? icon("error", theme().danger) : icon("down"));
            }
        }
    }

    /// A column grows to show its Names and choices whole, and the table scrolls if it must.
    void fitColumns() {
        const std::vector<BlockTable::Column>& columns = table().columns;
        const int shares = std::transform_reduce(columns.begin(), columns.end(), 0, std::plus(),
                                                 [](const BlockTable::Column& each) { return each.share; });
        auto* grid = static_cast<QGridLayout*>(content_->layout());
        int width = table().leastWidth;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            int needed = 0;
            for (const LineWidgets& line : widgets_) {
                if (column < line.editors.size() && line.editors[column] != nullptr) {
                    needed = std::max(needed, widthToRead(*line.editors[column]));
                }
            }
            grid->setColumnMinimumWidth(static_cast<int>(column), needed);
            width += std::max(0, needed - table().leastWidth * columns[column].share / shares);
        }
        content_->setMinimumSize(widgets_.empty() ? 1 : width, 1);
    }

    /// Returns the width in px that an editor's text needs. Numbers need none, since they drop decimals to
    /// fit.
    static int widthToRead(const RowEditor& editor) {
        static constexpr int longestText = 320;
        const auto widthOf = [](const QWidget& field, const QString& text) {
            field.ensurePolished(); // Until then, it lacks the font of the style sheet.
            return std::min(field.fontMetrics().horizontalAdvance(text.left(longestText)), longestText);
        };
        if (const auto* box = editor.findChild<QComboBox*>()) {
            constexpr int paddingAndArrow = 40;
            const int swatch = box->itemIcon(box->currentIndex()).isNull() ? 0 : rowHeight;
            return widthOf(*box, box->currentText()) + paddingAndArrow + swatch;
        }
        const auto* field = editor.findChild<QLineEdit*>();
        const auto* name = std::get_if<std::string>(&editor.row().value);
        if (field != nullptr && name != nullptr) {
            constexpr int padding = 28;
            const int button = editor.row().info.kind == ValueKind::BodyName ? rowHeight + lineSpacing : 0;
            return widthOf(*field, toQString(*name)) + padding + button;
        }
        return 0;
    }

    struct LineWidgets {
        std::vector<RowEditor*> editors;
        QPushButton* pieces = nullptr;
        QToolButton* remove = nullptr;
    };

    Workspace& workspace_;
    BlockPage page_ = BlockPage::Materials;
    std::size_t first_ = 0; ///< The line that the first widgets stand for.
    std::size_t count_ = 0;
    std::string layoutKey_;
    std::vector<LineWidgets> widgets_;
    QTimer due_;
    QButtonGroup* pages_ = new QButtonGroup(this);
    QPushButton* add_ = new QPushButton;
    bool namesNewLine_ = false;
    QScrollArea* holder_ = new QScrollArea;
    QWidget* content_ = nullptr;
    QScrollBar* bar_ = new QScrollBar(Qt::Vertical);
};

} // namespace

QWidget* makePhysicsPanel(const Shell& shell) {
    return new PhysicsPanel(shell);
}

} // namespace orb
