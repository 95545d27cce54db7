#include "editor/ui/commands/command_set.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/fitting.h"
#include "editor/ui/widgets/text.h"

#include <QDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QTreeWidget>

namespace orb {

namespace {

constexpr std::array<std::pair<const char*, const char*>, 9> gestures{
    {{"Zoom at the pointer", "Wheel"},
     {"Pan", "Middle button, or Space"},
     {"Nudge by 1 px, or by a grid cell", "Arrows; Shift+arrows"},
     {"Duplicate", "Alt+drag"},
     {"Keep the axis or the aspect", "Shift"},
     {"Suspend snapping", "Ctrl"},
     {"Go inside a Group or a Body", "Double-click, or Ctrl+click"},
     {"Add a vertex", "Double-click an edge"},
     {"Close a Polygon", "Enter"}}};

bool belongsToCanvas(const QKeyEvent& event) {
    const bool isPlain = (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    const int key = event.key();
    return isPlain && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter ||
                       (key >= Qt::Key_Left && key <= Qt::Key_Down));
}

class KeysDialog : public QDialog {
public:
    explicit KeysDialog(const Shell& shell) : QDialog(&shell.window), commands_(shell.commands) {
        setWindowTitle("Keys");
        search_->setPlaceholderText("Search");
        list_->setObjectName("lines");
        list_->setAccessibleName("Keys");
        list_->setHeaderLabels({"Command", "Menu", "Keys"});
        list_->setRootIsDecorated(false);
        list_->setColumnWidth(0, 260);
        list_->setColumnWidth(1, 90);
        auto* grid = new QGridLayout(this);
        grid->addWidget(search_, 0, 0, 1, 6);
        grid->addWidget(list_, 1, 0, 1, 6);
        grid->addWidget(status_, 2, 0, 1, 6);
        grid->setColumnStretch(4, 1);
        const auto addButton = [&](int column, const QString& text, const std::function<void()>& run) {
            auto* button = new QPushButton(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, run);
            grid->addWidget(button, 3, column);
        };
        addButton(0, "Change…", [this] { listen(); });
        addButton(1, "No Key", [this] { assign(QStringList()); });
        addButton(2, "Default", [this] { assign(std::nullopt); });
        addButton(3, "Reset All", [this] {
            for (const CommandSet::Entry& entry : commands_.entries()) {
                commands_.setKeys(entry.command.id, std::nullopt);
            }
            status_->setText(usualStatus);
            refresh();
        });
        addButton(5, "Close", [this] { accept(); });
        connect(search_, &QLineEdit::textChanged, this, &KeysDialog::refresh);
        connect(list_, &QTreeWidget::activated, this, &KeysDialog::listen);

        for (const CommandSet::Entry& entry : commands_.entries()) {
            if (!entry.command.fill) {
                (new QTreeWidgetItem(list_, {entry.command.text, entry.menu}))
                    ->setData(0, Qt::UserRole, entry.command.id);
            }
        }
        for (const auto& [text, keys] : gestures) {
            new QTreeWidgetItem(list_, {text, "Canvas", keys});
        }
        refresh();
        resizeWithinScreen(*this, {600, 680});
    }

protected:
    bool event(QEvent* event) override {
        if (!isListening_ || event->type() != QEvent::KeyPress) {
            return QDialog::event(event);
        }
        const auto& press = *static_cast<QKeyEvent*>(event);
        if (belongsToCanvas(press)) {
            status_->setText("The canvas needs that key. Press another");
        } else if (const int key = press.key(); key != Qt::Key_unknown && key != Qt::Key_AltGr &&
                                                (key < Qt::Key_Shift || key > Qt::Key_ScrollLock)) {
            isListening_ = false;
            releaseKeyboard();
            status_->setText(usualStatus);
            if (key != Qt::Key_Escape) {
                assign(QStringList{QKeySequence(press.keyCombination()).toString()});
            }
        }
        return true;
    }

private:
    static constexpr const char* usualStatus = "Double-click a command to change its key";

    QString chosen() const {
        return list_->currentItem() != nullptr ? list_->currentItem()->data(0, Qt::UserRole).toString() : "";
    }

    void listen() {
        if (!chosen().isEmpty()) {
            isListening_ = true;
            grabKeyboard();
            status_->setText("Press the key for " + list_->currentItem()->text(0) + ", or Esc to leave it");
        }
    }

    void assign(const std::optional<QStringList>& keys) {
        if (const QString id = chosen(); !id.isEmpty()) {
            const QString loser = commands_.setKeys(id, keys);
            status_->setText(loser.isEmpty()
                                 ? usualStatus
                                 : "⚠ " + loser +
                                       " had that key, and now has none. Its Default gives it back");
            refresh();
        }
    }

    void refresh() {
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            QTreeWidgetItem& item = *list_->topLevelItem(row);
            if (const QString id = item.data(0, Qt::UserRole).toString(); !id.isEmpty()) {
                item.setText(2, commands_.keysOf(id).join("   "));
            }
            item.setForeground(1, theme().dim);
            item.setHidden(!(item.text(0) + ' ' + item.text(1) + ' ' + item.text(2))
                                .contains(search_->text().trimmed(), Qt::CaseInsensitive));
        }
    }

    CommandSet& commands_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    QLabel* status_ = plainLabel(usualStatus, "dim");
    bool isListening_ = false;
};

} // namespace

void editKeys(const Shell& shell) {
    auto* dialog = new KeysDialog(shell);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
}

} // namespace orb
