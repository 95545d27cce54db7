#pragma once

#include "editor/ui/panels/inspector/row_editor.h"

class QPushButton;
class QToolButton;

namespace orb {

/// A foldable heading with rows under it. The rows' widgets are made when the section is first unfolded.
class SectionView : public QWidget {
public:
    /// The Inspector's callbacks for a section.
    struct Owner {
        RowHost& host;
        std::function<void(bool isFolded)> folded;
        std::function<void(std::size_t action)> act;
        std::function<void()> remove;
    };

    SectionView(const Section& section, bool isFolded, Owner owner);

    /// Refreshes the values. `section` must have the rows that the constructor was given. With `isPlaying`,
    /// only values can be edited.
    void display(const Section& section, bool isPlaying);

    /// Selects the name of the section's last custom property, to be typed over.
    void startRenamingLast();

private:
    struct Line {
        QWidget* label;
        RowEditor* editor;
        QToolButton* button;
        QToolButton* prefabButton;
    };

    void setFolded(bool isFolded);
    void build();
    Line makeLine(const Row& row);
    QToolButton* makeOverrideButton(const Row& row);
    QPushButton* makeActionButton();
    void refresh();

    Section section_;
    Owner owner_;
    bool isPlaying_ = false;
    QPushButton* heading_;
    QToolButton* removeButton_ = nullptr;
    QWidget* body_ = nullptr;
    QPushButton* button_ = nullptr;
    std::vector<Line> lines_;
};

} // namespace orb
