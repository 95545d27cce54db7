#include "editor/ui/bars/bars.h"
#include "editor/ui/panels/inspector/row_editor.h"
#include "editor/ui/theme/icons.h"
#include "editor/ui/widgets/text.h"
#include "editor/ui/widgets/text_field.h"
#include "engine/render/images.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace orb {

namespace {

const char* const imagePatterns = "*.png *.jpg *.jpeg *.bmp *.gif *.tga";

/// A path, and a menu of the built-in images and the file dialog.
class ImageEditor : public RowEditor {
public:
    ImageEditor(RowHost& host, const Row& shown) : RowEditor(host, shown) {
        auto* choose = new QAction(icon("folder"), "Choose an image", this);
        auto* menu = new QMenu(this);
        choose->setMenu(menu);
        add(field_);
        add(buttonFor(choose), 0);
        connect(field_, &TextField::entered, this, &ImageEditor::setFromText);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill(*menu); });
    }

protected:
    void refresh() override {
        field_->display(isMixed() ? "" : toQString(std::get<std::string>(row().value)),
                        isMixed() ? "mixed" : "none");
    }

private:
    const Assets& assets() const { return workspace().current().assets(); }

    void fill(QMenu& menu) {
        menu.clear();
        menu.addAction(icon("folder"), "Browse…", [this] { browse(); });
        menu.addSeparator();
        const QDir builtIn(toQString((assets().builtIn / "images").string()));
        for (const QFileInfo& file : builtIn.entryInfoList(QString(imagePatterns).split(' '), QDir::Files)) {
            const fs::path path = toPath(file.filePath());
            const QImage thumbnail = loadImage(path)
                                         .value_or(placeholderImage())
                                         .scaled(32, 32, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            menu.addAction(QPixmap::fromImage(thumbnail), withoutMnemonics(file.fileName()),
                           [this, path] { set(assets().pathTo(path)); });
        }
    }

    void browse() {
        const QPointer self(this);
        QMainWindow& window = host().shell().window;
        const QString file =
            QFileDialog::getOpenFileName(&window, "Choose an Image", toQString(assets().root.string()),
                                         QString("Images (%1);;All files (*)").arg(imagePatterns));
        window.activateWindow();
        if (self && !file.isEmpty()) {
            set(assets().pathTo(toPath(file)));
        }
    }

    TextField* field_ = new TextField;
};

} // namespace

RowEditor* makeImageEditor(RowHost& host, const Row& row) {
    return new ImageEditor(host, row);
}

} // namespace orb
