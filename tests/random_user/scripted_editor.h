#pragma once

#include "tests/editor/ui/editor.h"

namespace orb::test {

/// The whole window, driven by lines of text. The same lines always have the same effect, since they also say
/// when time passes and when the results of jobs arrive. Keys and clicks take the way of a window system's.
///
///     mouse WINDOW ACTION BUTTON MODIFIERS X Y    WINDOW counts in `windows()`; the rest are Qt's numbers
///     wheel WINDOW DELTA X Y
///     key WINDOW KEY MODIFIERS
///     type WINDOW TEXT
///     choose NAME       answers the open file dialog with a name in the scratch folder
///     select ID...      as the Outline allows, with no need to scroll it
///     lua CODE
///     dock TITLE        shows a panel
///     rewrite NUMBER    changes the first world's file, as another program would
///     wait MILLISECONDS
///     deliver           hands over the results of jobs
///     check DIGEST      fails unless `digest()` gives that
class ScriptedEditor : public QObject {
public:
    /// With an even seed, each job's result waits for a `deliver`. Size thresholds are low for all.
    explicit ScriptedEditor(unsigned seed);

    void perform(const std::string& line);

    /// Stands for what the user has made, and for the state of the editor.
    std::string digest() const;

    /// The main window, and then those that are open over it.
    QList<QWidget*> windows() const;

    /// Closes what is open, ends any gesture and run, and finishes all jobs.
    void comeToRest();

    /// Whether a file has been chosen or moved, which can rewrite the history.
    bool hasUsedFiles() const { return hasUsedFiles_; }

private:
    /// Gives each editor a home folder, a clipboard and a clock of its own, before its window is made.
    struct CleanStart {
        CleanStart();

        Scratch home;
    };

    CleanStart cleanStart_;
    bool hasUsedFiles_ = false;

public:
    Editor editor;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void performInput(const std::string& verb, std::istream& rest) const;
    void choose(const std::string& name);
    void settle() const;
};

/// The open menu or popup, else the open modal dialog, else null.
QWidget* topPopup();

} // namespace orb::test
