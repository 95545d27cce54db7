#include "editor/core/workspace/workspace.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/menus.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/project.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QToolButton>

namespace orb {
namespace {

class InputDialog : public QDialog {
public:
    explicit InputDialog(const Shell& shell)
        : QDialog(&shell.window), shell_(shell), root_(shell.workspace.current().assets().root) {
        setWindowTitle("Input Actions");
        setMinimumWidth(560);
        for (int column = 0; const char* title : {"Action", "Keys and gamepad buttons", "", "Touch"}) {
            grid_->addWidget(plainLabel(title, "dim"), 0, column++);
        }
        grid_->setColumnStretch(1, 1);
        for (const InputAction& action : actionsOf(shell.workspace.current().assets())) {
            addLine(action);
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->addButton(pushButton("Add Action", [this] { addLine({}).name->setFocus(); }),
                           QDialogButtonBox::ResetRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &InputDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        news_->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(grid_);
        layout->addWidget(news_);
        layout->addWidget(buttons);
    }

private:
    struct Line {
        InputAction action;
        QLineEdit* name;
        QLineEdit* keys;
        QCheckBox* touch;
    };

    const Line& addLine(const InputAction& action) {
        const Line& line = lines_.emplace_back(Line{action, new QLineEdit(toQString(action.name)),
                                                    new QLineEdit(toQString(action.keys)), new QCheckBox});
        line.name->setAccessibleName("Action");
        line.name->setFixedWidth(110);
        line.name->setDisabled(findAction(usual_, action.name) != nullptr);
        line.keys->setAccessibleName("Keys of " + line.name->text());
        line.touch->setChecked(action.hasTouchButton);
        line.touch->setToolTip("On a phone, the web game has a button for it");
        QToolButton* add = buttonFor(new QAction(icon("plus"), "Add a key or a button", this));
        listKeys(addMenuTo(*add), *line.keys);
        const int row = grid_->rowCount();
        grid_->addWidget(line.name, row, 0);
        grid_->addWidget(line.keys, row, 1);
        grid_->addWidget(add, row, 2);
        grid_->addWidget(line.touch, row, 3, Qt::AlignCenter);
        return line;
    }

    static void listKeys(QMenu& menu, QLineEdit& keys) {
        const auto offer = [&keys](QMenu& holder, const QString& key) {
            holder.addAction(key, &keys,
                             [&keys, key] { keys.setText((keys.text() + ' ' + key).simplified()); });
        };
        for (const std::string_view key : namedKeys) {
            offer(menu, toQString(key));
        }
        QMenu& letters = *menu.addMenu("Letters");
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            offer(letters, QChar(letter));
        }
        QMenu& pad = *menu.addMenu("Gamepad");
        for (const std::string_view key : padKeys) {
            offer(pad, toQString(key));
        }
    }

    void save() {
        InputActions actions;
        for (const Line& line : lines_) {
            InputAction action = line.action;
            action.name = line.name->text().trimmed().toStdString();
            action.keys = line.keys->text().simplified().toStdString();
            action.hasTouchButton = line.touch->isChecked();
            if (!action.name.empty()) {
                actions.push_back(std::move(action));
            }
        }
        if (const Result<> saved = setActions(root_, actions); !saved) {
            news_->setStyleSheet("color: " + theme().danger.name());
            news_->setText("Not saved: " + toQString(saved.error()));
            return;
        }
        shell_.workspace.files.reloadAssets();
        accept();
    }

    const Shell& shell_;
    fs::path root_;
    InputActions usual_ = withUsualActions({});
    QGridLayout* grid_ = new QGridLayout;
    QLabel* news_ = plainLabel(
        "Behaviours, Wires and scripts name these actions. To remove one of your own, clear its name.",
        "dim");
    std::deque<Line> lines_;
};

} // namespace

void editInputActions(const Shell& shell) {
    if (shell.workspace.current().isInProject()) {
        openDialog(new InputDialog(shell));
    } else {
        shell.workspace.notify(
            "Actions are kept in a project. Save this world in one, or use File > New Project");
    }
}

} // namespace orb
