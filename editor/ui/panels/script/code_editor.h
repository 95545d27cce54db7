#pragma once

#include "editor/core/workspace/workspace.h"

#include <Qsci/qsciscintilla.h>

namespace orb {

enum class Language { Lua, Glsl, Xml };

/// Text with colours in the theme, and its syntax errors marked. Lua also gets completion and call tips.
class CodeEditor : public QsciScintilla {
public:
    CodeEditor(Language language, const Workspace& workspace);

    std::string source() const { return text().toStdString(); }

    /// Counts from 1, and does nothing for 0.
    void goToLine(int line);

    /// Says whether the syntax is sound. `chunk` is the text as it would be compiled, line for line.
    bool markSyntax(const std::string& chunk);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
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
