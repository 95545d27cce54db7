#pragma once

#include "editor/core/workspace/workspace.h"

#include <Qsci/qsciscintilla.h>

namespace orb {

enum class Language { Lua, Glsl, Xml };

/// Text with colours in the theme. Lua also gets completion and call tips, and its syntax errors marked.
class CodeEditor : public QsciScintilla {
public:
    CodeEditor(Language language, const Workspace& workspace);

    std::string source() const { return text().toStdString(); }

    /// Counts from 1, and does nothing for 0.
    void goToLine(int line);

    /// Says whether the syntax is sound. `chunk` is the text as Lua would be given it, line for line.
    bool markSyntax(const std::string& chunk);

protected:
    void changeEvent(QEvent* event) override;

private:
    void paintTheme();

    QsciLexer* lexer_;
    std::optional<bool> isDark_;
};

} // namespace orb
