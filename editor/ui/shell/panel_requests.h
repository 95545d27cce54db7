#pragma once

#include "engine/model/elements/event.h"
#include "engine/platform/files.h"

#include <QObject>

namespace orb {

/// How one part of the window asks something of a panel, without knowing it. A line counts from 1, and 0 is
/// none.
class PanelRequests : public QObject {
    Q_OBJECT

public:
    /// Unfolds the panel with that title.
    void showPanel(const QString& title) { emit panelWanted(title); }

    void resetLayout() { emit firstLayoutWanted(); }

    void editHandler(HandlerId handler, int line) { emit handlerWanted(handler, line); }

    void editFile(const fs::path& file, int line) { emit fileWanted(file, line); }

    /// Opens the dialog that makes a tileset of an image.
    void setUpSheet(const fs::path& sheet) { emit sheetSetUpWanted(sheet); }

    /// Gives the keyboard to the Inspector's row with this key.
    void focusRow(const std::string& key) { emit rowWanted(key); }

    /// Gives the keyboard to the Outline's filter.
    void focusSearch() {
        showPanel("Outline");
        emit searchWanted();
    }

    /// Gives the keyboard to the Inspector's search.
    void findProperty() {
        showPanel("Inspector");
        emit propertySearchWanted();
    }

signals:
    void panelWanted(const QString& title);
    void firstLayoutWanted();
    void handlerWanted(orb::HandlerId handler, int line);
    void fileWanted(const orb::fs::path& file, int line);
    void rowWanted(const std::string& key);
    void searchWanted();
    void propertySearchWanted();
    void sheetSetUpWanted(const orb::fs::path& sheet);
};

} // namespace orb
