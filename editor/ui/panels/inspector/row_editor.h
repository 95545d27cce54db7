#pragma once

#include "editor/ui/panels/inspector/row_host.h"

#include <QWidget>

class QHBoxLayout;

namespace orb {

/// The control for one kind of value.
class RowEditor : public QWidget {
public:
    RowEditor(RowHost& host, const Row& row);

    void display(const Row& row);

    const Row& row() const { return row_; }

protected:
    /// Shows `row()`.
    virtual void refresh() = 0;

    bool isMixed() const { return row_.mixed.any(); }

    RowHost& host() const { return host_; }

    Workspace& workspace() const { return host_.shell().workspace; }

    void add(QWidget* part, int stretch = 1);

    /// Returns any one of the selected Sprites, or a default Sprite if none is selected.
    Sprite selectedSprite() const;

    /// Shows `popup`, and previews each value from its `changed` signal. Keeps the last value unless Esc
    /// closes the popup.
    template <class Chooser, class Chosen, class Convert>
    void followPopup(Chooser* popup, void (Chooser::*changed)(Chosen), Convert toValue) {
        connect(popup, changed, popup, [&owner = host_, key = row_.key, toValue](Chosen chosen) {
            owner.preview(key, [value = Value(toValue(chosen))](const Value& /*old*/) { return value; });
        });
        connect(popup, &Chooser::finished, popup,
                [&owner = host_, key = row_.key](bool isKept) { owner.finish(key, isKept); });
        popup->showAt(*this);
    }

    void revise(const Revision& revision);
    void set(const Value& value);

    /// Parses `text` and sets the value, or tells the user why the text is invalid.
    void setFromText(const QString& text);

private:
    RowHost& host_;
    Row row_;
};

RowEditor* makeEditor(RowHost& host, const Row& row);

RowEditor* makeNumbersEditor(RowHost& host, const Row& row);
RowEditor* makeColorEditor(RowHost& host, const Row& row);
RowEditor* makeAssetEditor(RowHost& host, const Row& row);
RowEditor* makeEventEditor(RowHost& host, const Row& row);
RowEditor* makeCellsEditor(RowHost& host, const Row& row);
RowEditor* makeLinesEditor(RowHost& host, const Row& row);
RowEditor* makeLayersEditor(RowHost& host, const Row& row);
RowEditor* makeBodyNameEditor(RowHost& host, const Row& row);
RowEditor* makeChoicesEditor(RowHost& host, const Row& row);

} // namespace orb
