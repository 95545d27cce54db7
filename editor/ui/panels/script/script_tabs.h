#pragma once

#include "editor/ui/panels/script/code_editor.h"
#include "editor/ui/shell/shell.h"

/// One tab of the Script panel.
namespace orb {

class ScriptTab : public CodeEditor {
public:
    using CodeEditor::CodeEditor;

    virtual QString caption() const = 0;

    /// Saves the typed text. Gives false if changes remain unsaved.
    virtual Pending<bool> save() = 0;

    /// Gives true if the tab may close. May ask the user about unsaved changes.
    virtual Pending<bool> mayClose() { return save(); }

    /// Reloads the text if its source has changed. Returns false if the tab has nothing left to show.
    virtual bool follow() = 0;
};

/// A tab for a file, which is saved with the world and before a run.
class FileTab : public ScriptTab {
public:
    FileTab(const Shell& shell, fs::path file, const std::string& bytes);

    const fs::path& file() const { return file_; }

    UnsavedWork unsavedWork() const;
    void recover(const UnsavedWork& work);

    QString caption() const override;
    Pending<bool> save() override;
    Pending<bool> mayClose() override;
    bool follow() override;

private:
    bool write(Fingerprint replaced);

    const Shell& shell_;
    fs::path file_;
    std::string onDisk_;
    bool isSaving_ = false;
};

/// A tab for the code of an Event. Each keystroke goes straight into the document.
class HandlerTab : public ScriptTab {
public:
    HandlerTab(Workspace& workspace, HandlerId handler);

    HandlerId handler() const { return handler_; }

    QString caption() const override;
    Pending<bool> save() override;
    bool follow() override;

private:
    void write();

    Workspace& workspace_;
    HandlerId handler_;
    bool isFollowing_ = false;
    int unwritten_ = 0; ///< Keystrokes that the document does not show yet.
    bool isNewToTheRun_ = false;
};

} // namespace orb
