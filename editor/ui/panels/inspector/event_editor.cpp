#include "editor/core/inspect/event_rows.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/field_button.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"

#include <QAction>
#include <QMainWindow>
#include <QPushButton>
#include <QToolButton>

namespace orb {

namespace {

/// Shows how a handler starts, and opens it in the Script panel.
class EventEditor : public RowEditor {
public:
    EventEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        add(button_);
        add(buttonFor(file_), 0);
        connect(button_, &QPushButton::clicked, this,
                [this] { this->host().shell().panels.editHandler(*row().handler, 0); });
        connect(file_, &QAction::triggered, this, &EventEditor::switchFile);
    }

protected:
    void refresh() override {
        const Event* event = findEvent(workspace().world(), row().handler->element, row().handler->kind);
        const QString code = event != nullptr ? toQString(event->code).left(200).simplified() : "";
        button_->setText(withoutMnemonics(
            hasFile()        ? toQString(fs::path(std::get<std::string>(row().value)).filename().string())
            : code.isEmpty() ? "Write it…"
                             : code));
        file_->setIcon(icon(hasFile() ? "link" : "folder"));
        file_->setText(hasFile() ? "Use its own text in place of the file"
                                 : "Use a Lua file in place of its own text");
    }

private:
    bool hasFile() const { return !std::get<std::string>(row().value).empty(); }

    void switchFile() {
        if (hasFile()) {
            set(std::string());
            return;
        }
        const Shell& shell = host().shell();
        const Assets assets = workspace().current().assets();
        chooseFileToRead(shell.window, "Choose a Script", assets.root, "Lua (*.lua)")
            .then(*this, [this, &shell, assets](const fs::path& file) {
                if (!file.empty()) {
                    set(assets.pathTo(file));
                    shell.panels.editFile(file, 0);
                }
            });
    }

    QPushButton* button_ = new FieldButton(Qt::ElideRight);
    QAction* file_ = new QAction(this);
};

} // namespace

RowEditor* makeEventEditor(RowHost& host, const Row& row) {
    return new EventEditor(host, row);
}

} // namespace orb
