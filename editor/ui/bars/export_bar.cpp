#include "editor/ui/bars/bars.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QLabel>
#include <QProcess>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

namespace orb {

namespace {

class ExportBar : public QWidget {
public:
    ExportBar(Workspace& workspace, QWidget& canvas) : QWidget(&canvas), workspace_(workspace) {
        setObjectName("banner");
        setAttribute(Qt::WA_StyledBackground);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::ArrowCursor);
        auto* folder = new QPushButton("Show Folder");
        auto* dismiss = new QToolButton;
        dismiss->setIcon(icon("close"));
        dismiss->setToolTip("Dismiss");
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(12, 6, 6, 6);
        row->addWidget(text_, 1);
        for (QWidget* button : std::initializer_list<QWidget*>{play_, folder, dismiss}) {
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
        text_->setWordWrap(true);
        hide();
        auto* overCanvas = new QVBoxLayout(&canvas);
        overCanvas->setSizeConstraint(QLayout::SetNoConstraint);
        overCanvas->addWidget(this, 0, Qt::AlignBottom);

        connect(play_, &QPushButton::clicked, this, &ExportBar::launchPlayer);
        connect(folder, &QPushButton::clicked, this, [this] {
            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder_))) {
                emit workspace_.notice("No file manager was found");
            }
        });
        connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
        connect(&workspace, &Workspace::exported, this, &ExportBar::present);
        for (const auto signal :
             {&Workspace::currentChanged, &Workspace::historyChanged, &Workspace::playChanged}) {
            connect(&workspace, signal, this, &QWidget::hide);
        }
    }

private:
    void present(const ExportOutcome& outcome) {
        setVisible(outcome.summary.has_value());
        if (!outcome.summary) {
            return;
        }
        std::size_t warnings = 0;
        for (const FileProblems& file : outcome.problems) {
            warnings += file.problems.size();
        }
        folder_ = toQString(outcome.choice.folder.string());
        text_->setText(toQString(fmt::format("Exported {} to {}{}", describe(*outcome.summary),
                                             outcome.choice.folder.string(),
                                             warnings > 0 ? ", with " + counted(warnings, "warning") : "")));
        play_->setVisible(outcome.choice.form == ExportForm::Game);
    }

    void launchPlayer() {
        if (!QProcess::startDetached(QCoreApplication::applicationDirPath() + "/orbsmith-player",
                                     {"--", folder_})) {
            emit workspace_.notice("orbsmith-player was not found beside orbsmith");
        }
    }

    Workspace& workspace_;
    QLabel* text_ = plainLabel();
    QPushButton* play_ = new QPushButton("Run in Player");
    QString folder_;
};

} // namespace

void addExportBar(Workspace& workspace, QWidget& canvas) {
    new ExportBar(workspace, canvas);
}

} // namespace orb
