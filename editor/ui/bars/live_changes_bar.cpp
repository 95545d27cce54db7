#include "editor/ui/bars/banner.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"

#include <QListWidget>
#include <QPushButton>

namespace orb {

namespace {

class LiveChangesBar : public Banner {
public:
    LiveChangesBar(Workspace& workspace, QWidget& canvas) : Banner(canvas), workspace_(workspace) {
        list_->setObjectName("lines");
        list_->setAccessibleName("Live Changes");
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setSelectionMode(QAbstractItemView::NoSelection);
        list_->setUniformItemSizes(true);
        addDetail(list_);
        addButton("Keep", [this] { keep(); })->setDefault(true);
        addButton("Drop", [this] { workspace_.runs.keepLiveChanges({}); });
        workspace.connectAll(std::tuple{&RunControl::playChanged, &Tabs::currentChanged}, this,
                             &LiveChangesBar::refresh);
    }

private:
    void refresh() {
        constexpr int mostInView = 6;
        lines_ = workspace_.isPlaying() ? std::vector<LiveChanges::Line>()
                                        : workspace_.current().liveChanges.linesFor(workspace_.world());
        list_->clear();
        for (const LiveChanges::Line& line : lines_) {
            auto* item = new QListWidgetItem(toQString(line.text).simplified());
            item->setCheckState(Qt::Checked);
            list_->addItem(item);
        }
        list_->setFixedHeight(std::min(list_->count(), mostInView) * rowHeight + 2);
        lines_.empty() ? hide() : say("You changed these while playing. Keep the ticked ones in the level?");
    }

    void keep() {
        std::vector<Tweak> kept;
        for (int row = 0; row < list_->count(); ++row) {
            if (list_->item(row)->checkState() == Qt::Checked) {
                kept.push_back(lines_[static_cast<std::size_t>(row)].tweak);
            }
        }
        workspace_.runs.keepLiveChanges(kept);
    }

    Workspace& workspace_;
    QListWidget* list_ = new QListWidget;
    std::vector<LiveChanges::Line> lines_;
};

} // namespace

void addLiveChangesBar(Workspace& workspace, QWidget& canvas) {
    new LiveChangesBar(workspace, canvas);
}

} // namespace orb
