#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command_set.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/popup.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace orb {

namespace {

struct Offer {
    QString text;
    QString place; ///< The menu that holds the command.
    QString help;
    QPointer<QAction> action;
};

QString plainTextOf(const QAction& action) {
    return action.text().replace("&&", "&");
}

std::vector<Offer> offersOf(const CommandSet& commands) {
    std::vector<Offer> offers;
    for (const auto& [menu, command, action] : commands.entries()) {
        if (QMenu* submenu = action->menu(); submenu != nullptr && action->isEnabled()) {
            emit submenu->aboutToShow();
            for (QAction* inner : submenu->actions()) {
                if (!inner->isSeparator()) {
                    offers.push_back({command.text + ": " + plainTextOf(*inner), menu, {}, inner});
                }
            }
        } else if (command.id != "palette") {
            offers.push_back({plainTextOf(*action), menu, command.help, action});
        }
    }
    return offers;
}

/// Ranks how well `offer` matches `words`; lower is better. Unset unless every word is found.
std::optional<int> rankOf(const Offer& offer, const QStringList& words) {
    int rank = offer.action->isEnabled() ? 0 : 100;
    for (const QString& word : words) {
        const qsizetype at = offer.text.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0 && !(offer.place + ' ' + offer.help).contains(word, Qt::CaseInsensitive)) {
            return std::nullopt;
        }
        rank += at < 0 ? 8 : at == 0 ? 0 : offer.text[at - 1].isLetter() ? 4 : 1;
    }
    return rank;
}

class Palette : public Popup {
public:
    explicit Palette(const Shell& shell) : Popup(&shell.window), offers_(offersOf(shell.commands)) {
        search_->setPlaceholderText("Type a command");
        search_->setAccessibleName("Command");
        search_->installEventFilter(this);
        setObjectName("palette");
        list_->setObjectName("lines");
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search_);
        layout->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &Palette::list);
        connect(search_, &QLineEdit::returnPressed, this, &Palette::take);
        connect(list_, &QTreeWidget::clicked, this, &Palette::take);
        list();
        resize(560, 400);
        move(shell.canvas.mapToGlobal(QPoint((shell.canvas.width() - width()) / 2, 24)));
        show();
        search_->setFocus();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        const bool steers =
            key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
        return steers && QCoreApplication::sendEvent(list_, event);
    }

private:
    void list() {
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        std::multimap<int, const Offer*> ranked;
        for (const Offer& offer : offers_) {
            if (const std::optional<int> rank = offer.action ? rankOf(offer, words) : std::nullopt) {
                ranked.emplace(*rank, &offer);
            }
        }
        list_->clear();
        shown_.clear();
        for (const Offer* offer : std::views::values(ranked)) {
            auto* item =
                new QTreeWidgetItem(list_, {offer->text, offer->place, offer->action->shortcut().toString()});
            item->setDisabled(!offer->action->isEnabled());
            item->setForeground(1, theme().dim);
            item->setForeground(2, theme().dim);
            shown_.push_back(offer->action);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
        if (shown_.empty()) {
            auto* none = new QTreeWidgetItem(list_, {"No command matches."});
            none->setFlags(Qt::NoItemFlags);
            shown_.emplace_back();
        }
    }

    void take() {
        const int row = list_->currentIndex().row();
        if (QAction* action = row < 0 ? nullptr : shown_[static_cast<std::size_t>(row)].data();
            action != nullptr && action->isEnabled()) {
            close();
            action->trigger();
        }
    }

    std::vector<Offer> offers_;
    std::vector<QPointer<QAction>> shown_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

} // namespace

void showPalette(const Shell& shell) {
    new Palette(shell);
}

} // namespace orb
