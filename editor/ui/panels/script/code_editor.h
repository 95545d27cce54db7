#pragma once

#include "editor/core/workspace/workspace.h"
#include "editor/ui/help/help_topic.h"

#include <Qsci/qsciscintilla.h>

namespace orb {

enum class Language { Lua, Glsl, Xml };

/// A code editor with themed highlighting and syntax error marks. Lua also gets completion and call tips.
class CodeEditor : public QsciScintilla {
public:
    CodeEditor(Language language, const Workspace& workspace);

    std::string source() const { return text().toStdString(); }

    /// `line` counts from 1. Line 0 does nothing.
    void goToLine(int line);

    /// Marks syntax errors, and returns true if there are none. `chunk` is the text as it would be compiled,
    /// with the same line numbers.
    bool markSyntax(const std::string& chunk);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    HelpTopic helpAtCaret() const;
    void paintTheme();
    std::string lineBeforeCaret() const;
    void breakLine(QKeyEvent* event);
    void offerHelp();

    const Workspace& workspace_;
    Language language_;

    QsciLexer* lexer_;
    std::optional<bool> isDark_;
};

} // namespace orb
