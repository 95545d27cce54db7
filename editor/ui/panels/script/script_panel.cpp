#include "editor/core/inspect/event_rows.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/panels/panel.h"
#include "editor/ui/panels/script/find_bar.h"
#include "editor/ui/panels/script/script_tabs.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"

#include <QAction>
#include <QKeyEvent>
#include <QMainWindow>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace orb {

namespace {

/// Scripts, shaders and registries in tabs, over a bar to find and replace.
class ScriptPanel : public QWidget {
public:
    explicit ScriptPanel(const Shell& shell) : shell_(shell), workspace_(shell.workspace) {
        bar_->setObjectName("tabs");
        bar_->setElideMode(Qt::ElideNone);
        bar_->setTabsClosable(true);
        bar_->setExpanding(false);
        bar_->setDrawBase(false);
        bar_->setFocusPolicy(Qt::NoFocus);
        QLabel* empty = plainLabel("Click an Event in the Inspector, or double-click a script or a shader in "
                                   "Project, to edit it here.",
                                   "dim");
        empty->setAlignment(Qt::AlignTop);
        empty->setContentsMargins(12, 6, 12, 0);
        empty->setWordWrap(true);
        pages_->addWidget(empty);
        auto* top = new QHBoxLayout;
        top->addWidget(bar_, 1);
        top->addWidget(buttonFor(
            actionFor("Find", [this] { finder_->open(); }, QKeySequence::Find), Qt::ToolButtonTextOnly));
        top->addWidget(buttonFor(actionFor("New Script…", [this] { newScript(); }), Qt::ToolButtonTextOnly));
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addLayout(top);
        layout->addLayout(pages_, 1);
        layout->addWidget(finder_);
        for (QLineEdit* field : finder_->findChildren<QLineEdit*>()) {
            field->installEventFilter(this);
        }
        connect(bar_, &QTabBar::currentChanged, this, &ScriptPanel::showCurrent);
        connect(bar_, &QTabBar::tabBarClicked, this, [this](int index) {
            bar_->setCurrentIndex(index);
            setFocus();
        });
        connect(bar_, &QTabBar::tabCloseRequested, this, &ScriptPanel::closeTab);
        workspace_.scripts.save = [this] { return saveAll(); };
        workspace_.scripts.mayClose = [this] {
            return forEachTab([](ScriptTab& tab) { return tab.mayClose(); });
        };
        workspace_.scripts.unsaved = [this] { return listUnsaved(); };
        workspace_.scripts.recover = [this](const UnsavedWork& work) { recover(work); };
        connect(&shell.panels, &PanelRequests::handlerWanted, this, &ScriptPanel::openHandler);
        connect(&shell.panels, &PanelRequests::fileWanted, this, &ScriptPanel::openFile);
        connect(&workspace_.tabs, &Tabs::worldChanged, this, [this] { follow<HandlerTab>(false); });
        connect(&workspace_.tabs, &Tabs::currentChanged, this, [this] { follow<HandlerTab>(true); });
        connect(&workspace_.files, &ProjectFiles::assetsChanged, this, [this] { follow<FileTab>(false); });
    }

    ~ScriptPanel() override { workspace_.scripts.reset(); }

protected:
    /// In this panel, Ctrl+W and Esc act on the panel and not on the world.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool closes = key->key() == Qt::Key_W && key->modifiers() == Qt::ControlModifier;
        if (!closes && key->key() != Qt::Key_Escape) {
            return false;
        }
        event->accept();
        const ScriptTab* tab = tabAt(bar_->currentIndex());
        if (event->type() == QEvent::ShortcutOverride) {
            return true;
        }
        if (closes) {
            closeTab(bar_->currentIndex());
        } else if (tab != nullptr && (tab->isListActive() || tab->isCallTipActive())) {
            return false;
        } else {
            finder_->isHidden() ? returnFocusToCanvas(*this) : finder_->dismiss();
        }
        return true;
    }

private:
    /// Runs `step` on each tab in turn, and stops at the first tab for which it gives false.
    Pending<bool> forEachTab(const std::function<Pending<bool>(ScriptTab&)>& step) {
        std::vector<QPointer<ScriptTab>> tabs(static_cast<std::size_t>(bar_->count()));
        std::ranges::generate(tabs, [this, index = 0]() mutable { return tabAt(index++); });
        return forEachInTurn(*this, tabs.size(), [=](std::size_t index) {
            return tabs[index] ? step(*tabs[index]) : Pending<bool>(true);
        });
    }

    Pending<bool> saveAll() {
        const auto areSafe = std::make_shared<bool>(true);
        const auto save = [this, areSafe](ScriptTab& tab) {
            return tab.save().then(*this, [areSafe](bool isSafe) {
                *areSafe = *areSafe && isSafe;
                return true;
            });
        };
        return forEachTab(save).then(*this, [areSafe] { return *areSafe; });
    }

    std::vector<UnsavedWork> listUnsaved() const {
        std::vector<UnsavedWork> unsaved;
        for (int i = 0; i < bar_->count(); ++i) {
            if (const auto* tab = dynamic_cast<FileTab*>(tabAt(i)); tab != nullptr && tab->isModified()) {
                unsaved.push_back(tab->unsavedWork());
            }
        }
        return unsaved;
    }

    void recover(const UnsavedWork& work) {
        showTab<FileTab>([&](const FileTab& tab) { return tab.file() == work.file; },
                         [&] { return new FileTab(shell_, work.file, readFile(work.file).value_or("")); }, 0);
        static_cast<FileTab*>(tabAt(bar_->currentIndex()))->recover(work);
    }

    void showCurrent() {
        pages_->setCurrentIndex(bar_->currentIndex() + 1);
        setFocusProxy(tabAt(bar_->currentIndex()));
    }

    void closeTab(int index) {
        if (ScriptTab* tab = tabAt(index)) {
            tab->mayClose().then(*tab, [this, tab](bool mayClose) {
                if (const int page = pages_->indexOf(tab); mayClose && page > 0) {
                    removeTab(page - 1);
                }
            });
        }
    }

    ScriptTab* tabAt(int index) const {
        return index < 0 ? nullptr : static_cast<ScriptTab*>(pages_->widget(index + 1));
    }

    QAction* actionFor(const QString& text, const std::function<void()>& run, const QKeySequence& key = {}) {
        auto* action = new QAction(text, this);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, run);
        return action;
    }

    template <class Tab>
    void follow(bool closesAll) {
        for (int i = bar_->count() - 1; i >= 0; --i) {
            if (dynamic_cast<Tab*>(tabAt(i)) != nullptr && (closesAll || !tabAt(i)->follow())) {
                removeTab(i);
            }
        }
    }

    void removeTab(int index) {
        ScriptTab* tab = tabAt(index);
        const bool hadKeys = window()->focusWidget() == tab;
        if (hadKeys) {
            returnFocusToCanvas(*this);
        }
        pages_->removeWidget(tab);
        bar_->removeTab(index);
        showCurrent();
        if (hadKeys && focusProxy() != nullptr) {
            setFocus();
        }
        tab->hide();
        tab->deleteLater();
        workspace_.scripts.noteEdit();
    }

    /// Shows the tab for which `isIt` is true. Calls `make` only if there is no such tab.
    template <class Tab>
    void showTab(const std::function<bool(const Tab&)>& isIt, const std::function<Tab*()>& make, int line) {
        int index = 0;
        while (index < bar_->count() &&
               !(dynamic_cast<Tab*>(tabAt(index)) != nullptr && isIt(*static_cast<Tab*>(tabAt(index))))) {
            ++index;
        }
        if (index == bar_->count()) {
            Tab* tab = make();
            tab->installEventFilter(this);
            pages_->addWidget(tab);
            bar_->addTab(withoutMnemonics(tab->caption()));
            connect(tab, &QsciScintilla::modificationChanged, this, [this, tab] {
                bar_->setTabText(pages_->indexOf(tab) - 1, withoutMnemonics(tab->caption()));
            });
        }
        bar_->setCurrentIndex(index);
        shell_.panels.showPanel("Script");
        bar_->updateGeometry(); // A hidden tab bar does not tell its layout of a new tab.
        tabAt(index)->goToLine(line);
        tabAt(index)->setFocus();
    }

    void openHandler(HandlerId handler, int line) {
        const Event* event = findEvent(workspace_.world(), handler.element, handler.kind);
        if (event == nullptr) {
            workspace_.notify("That handler is not in this world");
        } else if (!event->file.empty()) {
            openFile(workspace_.current().assets().find(event->file).value_or(Asset{event->file}).file, line);
        } else {
            showTab<HandlerTab>([&](const HandlerTab& tab) { return tab.handler() == handler; },
                                [&] { return new HandlerTab(workspace_, handler); }, line);
        }
    }

    void openFile(const fs::path& given, int line) {
        const fs::path file = resolved(given);
        const Result<std::string> bytes = readFile(file);
        if (!bytes || toQString(*bytes).toStdString() != *bytes || bytes->find('\0') != std::string::npos) {
            workspace_.notify(fmt::format("{} was not opened: {}", given.filename().string(),
                                          bytes ? "it is not plain UTF-8 text" : bytes.error()));
            return;
        }
        showTab<FileTab>([&](const FileTab& tab) { return tab.file() == file; },
                         [&] { return new FileTab(shell_, file, *bytes); }, line);
    }

    void newScript() {
        if (!workspace_.current().hasOwnFolder()) {
            workspace_.notify("Save the world first: its scripts live in its folder");
            return;
        }
        const fs::path& root = workspace_.current().assets().root;
        chooseFileToWrite(shell_.window, "New Script",
                          (isFolder(root / "scripts") ? root / "scripts" : root) / "script.lua", ".lua")
            .then(*this, [this](const fs::path& file) { createScript(file); });
    }

    void createScript(const fs::path& file) {
        if (!file.empty()) {
            const Result<> written =
                writeFile(file, "-- An Event's File returns its handler.\nreturn function(self)\n  \nend\n",
                          Replacing::anything());
            written ? openFile(file, 3)
                    : workspace_.notify(fmt::format("{}: {}", file.filename().string(), written.error()));
        }
    }

    const Shell& shell_;
    Workspace& workspace_;
    QTabBar* bar_ = new QTabBar;
    QStackedLayout* pages_ = new QStackedLayout; ///< A hint page, then a page for each tab.
    FindBar* finder_ = new FindBar([this] { return tabAt(bar_->currentIndex()); });
};

} // namespace

QWidget* makeScriptPanel(const Shell& shell) {
    return new ScriptPanel(shell);
}

} // namespace orb
