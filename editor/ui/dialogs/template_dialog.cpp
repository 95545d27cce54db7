#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/dialogs/project_card.h"
#include "editor/ui/dialogs/project_templates.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/widgets/text.h"

#include <QDialog>
#include <QGridLayout>
#include <QMainWindow>
#include <QToolButton>

namespace orb {

void chooseTemplate(const Shell& shell) {
    auto* dialog = new QDialog(&shell.window);
    dialog->setWindowTitle("New Project");
    auto* grid = new QGridLayout(dialog);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(plainLabel("Start from a game that plays already", "headline"), 0, 0, 1, 2);
    for (int index = 0; const ProjectTemplate& offered : projectTemplates) {
        auto* card = new QToolButton;
        card->setText(QString("%1\n%2").arg(offered.title, offered.help));
        card->setAccessibleName(offered.title);
        showPictureOn(*card, shell.canvas, builtInFolder() / "templates" / offered.folder, {320, 180});
        QObject::connect(card, &QToolButton::clicked, dialog, [dialog, index] { dialog->done(index + 1); });
        grid->addWidget(card, 1 + index / 2, index % 2);
        ++index;
    }
    openDialog(dialog).then(shell.window, [&shell](int answer) {
        if (answer > 0) {
            shell.files.newProject(projectTemplates.at(static_cast<std::size_t>(answer - 1)).folder);
        }
    });
}

} // namespace orb
