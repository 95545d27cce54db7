#include "editor/ui/dialogs/asset_choices.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/path_field.h"
#include "editor/ui/widgets/popup.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/adopting.h"

#include <QAction>
#include <QGridLayout>
#include <QMainWindow>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace orb {

namespace {

/// The name of a file, a shader or a font, and a popup of previews to choose from.
class AssetEditor : public RowEditor {
public:
    AssetEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        auto* offer = new QAction(icon("down"), "Choose from previews", this);
        add(field_);
        add(buttonFor(offer), 0);
        connect(field_, &TextField::entered, this, &AssetEditor::setFromText);
        connect(offer, &QAction::triggered, this, &AssetEditor::pick);
    }

protected:
    void refresh() override {
        field_->display(isMixed() ? "" : toQString(std::get<std::string>(row().value)),
                        isMixed() ? "mixed" : "none");
    }

private:
    bool isSound() const { return row().info.kind == ValueKind::Sound; }

    void choose(const std::string& value) {
        if (isSound()) {
            workspace().runs.audition(value);
        }
        set(value);
    }

    std::vector<Thumbnail> choices() const {
        const Shell& shell = host().shell();
        if (row().info.kind == ValueKind::Shader) {
            return shaderChoices(shell, selectedSprite());
        }
        if (row().info.kind == ValueKind::Sound || row().info.kind == ValueKind::Prefab ||
            row().info.kind == ValueKind::World) {
            return fileChoices(shell, row().info.kind);
        }
        if (row().info.kind == ValueKind::Tileset) {
            return tilesetChoices(shell);
        }
        return row().info.kind == ValueKind::Font ? fontChoices(shell) : imageChoices(shell);
    }

    /// The value as the choices spell it.
    std::string presentChoice() const {
        const auto& value = std::get<std::string>(row().value);
        const Assets& assets = workspace().current().assets();
        const std::optional<Asset> asset =
            value.starts_with(builtInPrefix) ? assets.find(value) : std::nullopt;
        return asset ? assets.pathTo(asset->file) : value;
    }

    void pick() {
        auto* popup = new Popup(&host().shell().window);
        auto* search = new QLineEdit;
        search->setPlaceholderText("Search");
        auto* view = new ThumbnailView(workspace().jobs,
                                       row().info.kind == ValueKind::Font ? fontPreview : picturePreview);
        view->emptyText = "Nothing matches.";
        view->setFocusPolicy(Qt::NoFocus);
        auto* layout = new QGridLayout(popup);
        layout->addWidget(search, 0, 0);
        layout->addWidget(view, 1, 0, 1, 2);
        if (row().info.kind == ValueKind::Image || isSound()) {
            layout->addWidget(browseButton(popup), 0, 1);
        }

        const auto list = [view, all = choices(), present = presentChoice()](const QString& text) {
            std::vector<Thumbnail> thumbnails;
            std::ranges::copy_if(all, std::back_inserter(thumbnails), [&](const Thumbnail& thumbnail) {
                return (thumbnail.label + toQString(thumbnail.value)).contains(text, Qt::CaseInsensitive);
            });
            const auto current = text.isEmpty() ? std::ranges::find(thumbnails, present, &Thumbnail::value) -
                                                      thumbnails.begin()
                                                : 0;
            view->setThumbnails(std::move(thumbnails));
            view->setCurrentIndex(view->model()->index(static_cast<int>(current), 0));
        };
        const auto take = [this, popup, view] {
            if (view->currentIndex().isValid()) {
                choose(view->thumbnailOf(view->currentIndex()).value);
            }
            popup->close();
        };
        connect(search, &QLineEdit::textChanged, view, list);
        connect(search, &QLineEdit::returnPressed, this, take);
        connect(view, &QListView::clicked, this, take);
        if (isSound()) { // Each is heard as the pointer passes over it.
            view->setMouseTracking(true);
            connect(view, &QListView::entered, this, [this, view](const QModelIndex& index) {
                workspace().runs.audition(view->thumbnailOf(index).value);
            });
        }
        list({});
        popup->resize(404, 440);
        popup->showAt(*this);
        search->setFocus();
    }

    QPushButton* browseButton(Popup* popup) const {
        auto* button = new QPushButton("Browse…");
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, popup, &QWidget::close);
        connect(button, &QPushButton::clicked, this, &AssetEditor::browse);
        return button;
    }

    void browse() {
        const Assets assets = workspace().current().assets();
        chooseFileToRead(host().shell().window, isSound() ? "Choose a Sound" : "Choose an Image", assets.root,
                         isSound() ? "Sounds (*.wav *.ogg *.mp3)"
                                   : "Images (*.png *.jpg *.jpeg *.bmp *.gif *.tga)")
            .then(*this, [this, assets](const fs::path& file) {
                if (!file.empty()) {
                    choose(adoptFile(assets, file));
                }
            });
    }

    TextField* field_ = new PathField;
};

} // namespace

RowEditor* makeAssetEditor(RowHost& host, const Row& row) {
    return new AssetEditor(host, row);
}

} // namespace orb
