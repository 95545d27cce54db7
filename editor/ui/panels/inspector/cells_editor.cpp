#include "editor/core/inspect/set_property.h"
#include "editor/core/workspace/workspace.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/cells_popup.h"
#include "editor/ui/widgets/images.h"
#include "editor/ui/widgets/rows.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"
#include "engine/model/values/value_text.h"

#include <QMainWindow>
#include <QToolButton>

namespace orb {
namespace {

/// The cells of a Clip as numbers, and a popup that picks them from the Sprite's sheet.
class CellsEditor : public RowEditor {
public:
    CellsEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        auto* choose = new QAction(icon("crop"), "Pick them from the sheet", this);
        add(field_);
        add(buttonFor(choose), 0);
        connect(field_, &TextField::entered, this, &CellsEditor::setFromText);
        connect(choose, &QAction::triggered, this, &CellsEditor::pick);
    }

protected:
    void refresh() override {
        field_->display(isMixed() ? "" : toQString(std::get<std::string>(row().value)),
                        isMixed() ? "mixed" : "");
    }

private:
    void pick() {
        const Element* owner = workspace().world().find(row().subject);
        const Sprite* sprite = owner != nullptr ? std::get_if<Sprite>(&owner->data) : nullptr;
        const std::optional<Asset> asset =
            sprite != nullptr ? workspace().current().assets().find(sprite->texture) : std::nullopt;
        Result<Image> image = asset ? loadImage(asset->file) : failure("give the Sprite a Texture first");
        if (!image) {
            workspace().notify("There is no sheet to pick from: " + image.error());
            return;
        }
        QImage sheet = toQImage(std::move(*image));
        if (const std::optional<Region>& part = sprite->textureRegion) {
            sheet = sheet.copy(
                QRectF(part->x, part->y, part->width, part->height).toRect().intersected(sheet.rect()));
        }
        auto clips = allOfType<Clip>(owner->attachments);
        const auto clip = std::ranges::find_if(
            clips, [&](const Clip& each) { return row().key.find(keyOf(each) + '/') != std::string::npos; });
        auto* popup = new CellsPopup(sheet, sprite->frames, clip != clips.end() ? *clip : Clip(),
                                     &host().shell().window);
        connect(popup, &CellsPopup::framesChanged, popup, [&rows = host(), key = row().key](Vec2 frames) {
            rows.perform(key, "Set Frames", [frames](Transaction& edit, const Row& now) {
                orb::setProperty(edit, now.subject, *findProperty(spriteTable(), "Frames"), frames);
            });
        });
        followPopup(popup, &CellsPopup::changed,
                    [](const std::vector<double>& cells) { return formatNumberList(cells); });
    }

    TextField* field_ = new TextField;
};

} // namespace

RowEditor* makeCellsEditor(RowHost& host, const Row& row) {
    return new CellsEditor(host, row);
}

} // namespace orb
