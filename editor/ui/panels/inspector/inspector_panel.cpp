#include "editor/core/document/units.h"
#include "editor/core/inspect/inspect.h"
#include "editor/core/jobs/pause_timer.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/panels/inspector/section_view.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/search_field.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace orb {

namespace {

/// Returns a key for the layout. While the key stays the same, the widgets are kept and only values change.
std::string layoutKeyOf(const Inspection& inspection) {
    std::string layoutKey = '=' + (inspection.name ? inspection.name->key : "");
    for (const Section& section : inspection.sections) {
        layoutKey += '\n' + section.title;
        for (const Section::Action& action : section.actions | std::views::drop(1)) {
            layoutKey += ' ' + action.label;
        }
        for (const Row& row : section.rows) {
            layoutKey += '\t' + row.key;
        }
    }
    return layoutKey;
}

class InspectorPanel : public QScrollArea, public RowHost {
public:
    explicit InspectorPanel(const Shell& shell) : RowHost(shell), workspace_(shell.workspace) {
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
        setMinimumWidth(272);
        addSearch();
        workspace_.connectAll(std::tuple{&Tabs::currentChanged, &Tabs::selectionChanged}, this, [this] {
            showsOtherElements_ = true;
            schedule();
        });
        connect(&workspace_.tabs, &Tabs::worldChanged, this, &InspectorPanel::schedule);
        connect(&shell.panels, &PanelRequests::rowWanted, this, [this](const std::string& key) {
            for (const Section& section : inspectNow().sections) {
                if (std::ranges::find(section.rows, key, &Row::key) != section.rows.end()) {
                    folded_[section.title] = false;
                }
            }
            search_->clear();
            layoutKey_.clear();
            refresh();
            if (auto* editor = widget()->findChild<QWidget*>(toQString(key))) {
                editor->setFocus();
            }
        });
        connect(&workspace_.runs, &RunControl::playChanged, this, &InspectorPanel::schedule);
        connect(&workspace_.runs, &RunControl::playStepped, this, &InspectorPanel::schedule);
        schedule();
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        search_->setGeometry(12, 0, width() - 24, rowHeight);
    }

private:
    void addSearch() {
        setViewportMargins(0, rowHeight + 8, 0, 0);
        search_->setParent(this);
        connect(search_, &QLineEdit::textChanged, this, [this] {
            layoutKey_.clear();
            verticalScrollBar()->setValue(0);
            schedule();
        });
        connect(&shell().panels, &PanelRequests::propertySearchWanted, search_, [this] {
            search_->setFocus();
            search_->selectAll();
        });
    }

    bool isSearching() const { return !search_->text().trimmed().isEmpty(); }

    /// Whether the selection is missing from the run: released, broken into Pieces, or in an unloaded Area.
    bool isSelectionOutOfRun() const {
        const IdSet& ids = workspace_.document().selection().ids;
        const World& shown = workspace_.current().shownWorld();
        return !ids.empty() && std::ranges::none_of(ids, [&](Id id) { return shown.contains(id); });
    }

    /// A selection that is not in the run is shown as the document has it.
    Inspection inspectNow() const {
        const Document& document = workspace_.document();
        return inspect(isSelectionOutOfRun() ? document.world() : workspace_.current().shownWorld(),
                       document.selection(), document.activeSpace());
    }

    Result<> checkRowsAreLive() const override {
        if (isSelectionOutOfRun()) {
            return failure("The selection is not in the run now. Rewind, or stop playing (F5), to change it");
        }
        return {};
    }

    std::optional<Row> currentRow(const std::string& key) const override {
        if (showsOtherElements_) {
            return std::nullopt;
        }
        const Inspection inspection = inspectNow();
        const Row* row = inspection.findByKey(key);
        return row != nullptr ? std::optional(*row) : std::nullopt;
    }

    void act(const std::string& title, std::size_t index) {
        if (workspace_.mayEdit() && !showsOtherElements_) {
            for (const Section& section : inspectNow().sections) {
                if (section.title == title && index < section.actions.size()) {
                    perform(section, index);
                }
            }
        }
    }

    void perform(const Section& section, std::size_t index) {
        const auto& action = section.actions[index];
        if (!action.command.empty()) {
            shell().commands.action(toQString(action.command))->trigger();
            return;
        }
        const bool isMenu = section.actions.size() > 1;
        unfoldsNewSections_ = !section.hasHeading;
        edit(workspace_.document(),
             !section.hasHeading ? "Add " + action.label
             : isMenu            ? section.actionTitle
                                 : action.label,
             action.run)
            .then(*this, [this, isMenu, title = section.title, handler = action.handler,
                          addsHandles = action.addsHandles] {
                if (addsHandles) {
                    workspace_.changeOptions([](Options& options) { options.tool = "Select"; });
                }
                sectionWithNewRow_ = isMenu ? title : "";
                if (handler) {
                    shell().panels.editHandler(*handler, 0);
                }
            });
    }

    void removeSection(const std::string& title) {
        const std::vector<Section> sections = inspectNow().sections;
        const auto section = std::ranges::find(sections, title, &Section::title);
        if (workspace_.mayEdit() && !showsOtherElements_ && section != sections.end() && section->remove) {
            edit(workspace_.document(), "Remove " + title, section->remove);
        }
    }

    /// An attachment that has just been added or renamed is shown unfolded.
    void unfoldNewSections(const Inspection& inspection) {
        std::set<std::string> titles;
        for (const Section& section : inspection.sections) {
            titles.insert(section.title);
            if (section.remove && !titles_.contains(section.title) &&
                (unfoldsNewSections_ || !showsOtherElements_)) {
                folded_[section.title] = false;
            }
        }
        titles_ = std::move(titles);
        unfoldsNewSections_ = false;
    }

    /// A large selection waits for a pause, and a run or a drag is followed ten times a second.
    void schedule() override {
        if (workspace_.document().selection().ids.size() > workspace_.options().thresholds.inspectedAtOnce) {
            due_.start(250);
        } else if (!due_.isActive()) {
            due_.start(workspace_.isPlaying() || workspace_.current().tools.isBusy() ? 100 : 0);
        }
    }

    void refresh() {
        const Inspection whole = inspectNow();
        const Inspection inspection = narrowed(whole, search_->text().toStdString());
        if (std::string layoutKey = layoutKeyOf(inspection); layoutKey != layoutKey_) {
            layoutKey_ = std::move(layoutKey);
            unfoldNewSections(whole);
            rebuild(inspection);
        }
        showsOtherElements_ = false;
        for (std::size_t i = 0; i < views_.size(); ++i) {
            views_[i]->display(inspection.sections[i], workspace_.isPlaying());
            if (inspection.sections[i].title == sectionWithNewRow_) {
                views_[i]->startRenamingLast();
            }
        }
        sectionWithNewRow_.clear();
        showHeader(inspection);
    }

    void rebuild(const Inspection& inspection) {
        auto* content = new QWidget;
        content->setObjectName("sections");
        content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QVBoxLayout(content);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(makeHeader(inspection));
        views_.clear();
        for (const Section& section : inspection.sections) {
            const std::string& title = section.title;
            const bool isFolded =
                folded_.contains(title) && !isSearching() ? folded_.at(title) : section.startsFolded;
            views_.push_back(new SectionView(section, isFolded,
                                             {*this, [this, title](bool folds) { folded_[title] = folds; },
                                              [this, title](std::size_t index) { act(title, index); },
                                              [this, title] { removeSection(title); }}));
            layout->addWidget(views_.back());
        }
        if (views_.empty() && isSearching()) {
            QLabel* none = plainLabel("No row here has these words.", "dim");
            none->setContentsMargins(12, 4, 12, 4);
            layout->addWidget(none);
        }
        layout->addStretch();
        const int scrolled = showsOtherElements_ ? 0 : verticalScrollBar()->value();
        if (viewport()->isAncestorOf(QApplication::focusWidget())) {
            returnFocusToCanvas(*this); // Qt would pass it to some other field.
        }
        // A widget of the old content may be on the call stack, as when its own edit has asked for a row.
        if (QWidget* old = takeWidget()) {
            old->deleteLater();
        }
        setWidget(content);
        content->show();
        verticalScrollBar()->setValue(scrolled);
    }

    QWidget* makeHeader(const Inspection& inspection) {
        header_ = new QWidget;
        auto* layout = new QHBoxLayout(header_);
        layout->setContentsMargins(12, 2, 12, 12);
        layout->setSpacing(8);
        kindIcon_ = new QLabel;
        name_ = inspection.name ? makeEditor(*this, *inspection.name) : nullptr;
        count_ = plainLabel({}, "dim");
        layout->addWidget(kindIcon_);
        if (name_ != nullptr) {
            layout->addWidget(name_, 1);
        }
        layout->addWidget(count_, name_ != nullptr ? 0 : 1);
        return header_;
    }

    /// Returns the Group or Instance that makes up the whole selection, if any.
    std::optional<Unit> selectedUnit() const {
        const Selection& selection = workspace_.document().selection();
        const Grouping grouping(workspace_.world(), selection);
        const std::optional<Unit> unit = grouping.unitOf(*selection.ids.begin());
        return unit && grouping.itemsOf(*unit).size() >= selection.ids.size() &&
                       grouping.isCovered(*unit, selection.ids)
                   ? unit
                   : std::nullopt;
    }

    void showHeader(const Inspection& inspection) {
        const IdSet& ids = workspace_.document().selection().ids;
        header_->setVisible(!ids.empty());
        if (ids.empty()) {
            return;
        }
        const World& world = workspace_.world();
        kindIcon_->setPixmap((name_ != nullptr ? iconOf(world, world.at(*ids.begin())) : icon("select"))
                                 .pixmap(QSize(18, 18), devicePixelRatioF()));
        count_->setText(ids.size() == 1 ? QString::number(toInt(*ids.begin()))
                                        : QString("%1 selected").arg(ids.size()));
        if (const std::optional<Unit> unit = name_ == nullptr ? selectedUnit() : std::nullopt) {
            kindIcon_->setPixmap(icon(ropeIds.contains(unit->recipe) ? "rope"
                                      : unit->recipe != Id::None     ? "prefab"
                                                                     : "folder")
                                     .pixmap(QSize(18, 18), devicePixelRatioF()));
            count_->setText(fontMetrics().elidedText(toQString(titleOf(world, *unit)).simplified(),
                                                     Qt::ElideRight, width() - 64));
        }
        if (name_ != nullptr) {
            name_->display(*inspection.name);
            name_->setEnabled(!workspace_.isPlaying());
        }
    }

    Workspace& workspace_;
    PauseTimer due_{[this] { refresh(); }};
    bool showsOtherElements_ = false;
    std::string layoutKey_;
    std::string sectionWithNewRow_;
    bool unfoldsNewSections_ = false;
    std::set<std::string> titles_;       ///< Of the sections that are shown.
    std::map<std::string, bool> folded_; ///< The user's fold choices, by section title.

    SearchField* search_ = new SearchField("Find a property");
    std::vector<SectionView*> views_;
    QWidget* header_ = nullptr;
    QLabel* kindIcon_ = nullptr;
    RowEditor* name_ = nullptr;
    QLabel* count_ = nullptr;
};

} // namespace

QWidget* makeInspectorPanel(const Shell& shell) {
    return new InspectorPanel(shell);
}

} // namespace orb
