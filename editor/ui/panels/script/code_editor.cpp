#include "editor/ui/panels/script/code_editor.h"

#include "editor/core/inspect/completion.h"
#include "editor/ui/help/manual.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/values/text.h"
#include "engine/offscreen/shader_checker.h"
#include "engine/script/syntax.h"
#include "engine/xml/well_formed.h"

#include <QKeyEvent>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexerlua.h>
#include <Qsci/qscilexerxml.h>
#include <Qsci/qscistyle.h>
#include <fmt/format.h>

namespace orb {

namespace {

constexpr int errorStyle = 100;

class GlslLexer : public QsciLexerCPP {
public:
    using QsciLexerCPP::QsciLexerCPP;

    const char* keywords(int set) const override {
        return set == 1
                   ? "bool break const continue discard do else false float for if in inout int ivec2 ivec3 "
                     "ivec4 mat2 mat3 mat4 out return struct true uniform vec2 vec3 vec4 void while"
                   : nullptr;
    }
};

std::optional<SyntaxError> errorIn(const std::string& text, Language language) {
    if (language == Language::Lua) {
        return findSyntaxError(text);
    }
    if (language == Language::Xml) {
        const std::optional<Problem> problem = findMalformedXml(text);
        return problem ? std::optional(SyntaxError{problem->line, problem->message}) : std::nullopt;
    }
    const std::optional<ShaderError> error = ShaderChecker().errorIn(text);
    return error ? std::optional(SyntaxError{error->line, error->message}) : std::nullopt;
}

/// The lexers' styles differ in number, but their descriptions share words.
QColor colorOfStyle(const QString& description) {
    const Theme& colors = theme();
    const auto says = [&](const char* word) { return description.contains(word, Qt::CaseInsensitive); };
    if (says("comment")) {
        return colors.dim;
    }
    if (says("functions") || says("facilities") || says("attribute")) {
        return colors.onPanel(colors.ink.sensor);
    }
    if (says("string") || says("character")) {
        return colors.onPanel(colors.ink.fixed);
    }
    if (says("keyword") || says("tag") || says("processor")) {
        return colors.accent;
    }
    return says("number") ? colors.onPanel(colors.ink.moving) : colors.text;
}

QsciLexer* lexerFor(Language language, QObject* parent) {
    if (language == Language::Lua) {
        return new QsciLexerLua(parent);
    }
    return language == Language::Glsl ? static_cast<QsciLexer*>(new GlslLexer(parent))
                                      : new QsciLexerXML(parent);
}

} // namespace

CodeEditor::CodeEditor(Language language, const Workspace& workspace)
    : workspace_(workspace), language_(language), lexer_(lexerFor(language, this)) {
    setHelpSource(*this, [this] { return helpAtCaret(); });
    setUtf8(true);
    setFrameShape(NoFrame);
    setLexer(lexer_);
    setTabWidth(2);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);

    setMarginWidth(1, 8);
    setMarginLineNumbers(0, true);
    setMarginLineNumbers(1, false);
    setCaretLineVisible(true);
    setAnnotationDisplay(AnnotationIndented);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setCallTipsStyle(CallTipsNone);
    paintTheme();
}

HelpTopic CodeEditor::helpAtCaret() const {
    if (language_ != Language::Lua) {
        return {language_ == Language::Glsl ? "sprites.md#writing-a-shader" : "file-format.md"};
    }
    int line = 0;
    int column = 0;
    getCursorPosition(&line, &column);
    return luaHelpFor(wordAtLineIndex(line, column));
}

void CodeEditor::goToLine(int line) {
    if (line > 0) {
        setCursorPosition(line - 1, 0);
        ensureLineVisible(line - 1);
    }
}

bool CodeEditor::markSyntax(const std::string& chunk) {
    clearAnnotations();
    const std::optional<SyntaxError> error = errorIn(chunk, language_);
    if (error) {
        annotate(std::clamp(error->line, 1, lines()) - 1, toQString(error->message),
                 QsciStyle(errorStyle, {}, theme().danger, theme().panel, codeFont()));
    }
    return !error;
}

void CodeEditor::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::StyleChange && isDark_) {
        paintTheme();
    }
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReturn || event->key() == Qt::Key_Space) {
        // End the undo action here, or one undo would take back all that was typed without moving the caret.
        beginUndoAction();
        endUndoAction();
    }
    if (isReturn && !isListActive()) {
        breakLine(event);
        return;
    }
    QsciScintilla::keyPressEvent(event);
    if (language_ == Language::Lua && !event->text().isEmpty() && event->text().front().isPrint()) {
        offerHelp();
    }
}

std::string CodeEditor::lineBeforeCaret() const {
    int line = 0;
    int index = 0;
    getCursorPosition(&line, &index);
    return text(positionFromLineIndex(line, 0), positionFromLineIndex(line, index)).toStdString();
}

void CodeEditor::breakLine(QKeyEvent* event) {
    const std::string before = lineBeforeCaret();
    const bool opens = language_ == Language::Lua ? opensBlock(before) : trimmed(before).ends_with('{');
    const std::string indent = before.substr(0, before.find_first_not_of(" \t")) + (opens ? "  " : "");
    QsciScintilla::keyPressEvent(event);
    SendScintilla(SCI_ADDTEXT, indent.size(), indent.c_str());
}

void CodeEditor::offerHelp() {
    const std::string line = lineBeforeCaret();
    const auto caret = static_cast<std::uintptr_t>(SendScintilla(SCI_GETCURRENTPOS));
    const auto row = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, static_cast<unsigned long>(caret)));
    if (const std::string_view word = trimmed(line);
        row > 0 && (word == "end" || word == "else" || word == "until")) {
        const int level = indentation(row - 1) - (opensBlock(text(row - 1).toStdString()) ? 0 : tabWidth());
        setIndentation(row, std::clamp(level, 0, indentation(row)));
    }
    const Completion completion = completionFor(workspace_.world(), line);
    cancelList();
    if (!completion.words.empty()) {
        SendScintilla(SCI_AUTOCSETSEPARATOR, '\n');
        SendScintilla(SCI_AUTOCSHOW, completion.typed,
                      fmt::format("{}", fmt::join(completion.words, "\n")).c_str());
    } else if (const std::string tip = callTipFor(line); !tip.empty()) {
        SendScintilla(SCI_CALLTIPSHOW, caret, tip.c_str());
    } else if (line.ends_with(')')) {
        SendScintilla(SCI_CALLTIPCANCEL);
    }
}

void CodeEditor::paintTheme() {
    const Theme& colors = theme();
    if (std::exchange(isDark_, colors.isDark) == colors.isDark) {
        return;
    }
    lexer_->setDefaultPaper(colors.field);
    lexer_->setDefaultColor(colors.text);
    lexer_->setPaper(colors.field);
    lexer_->setFont(codeFont());
    for (int style = 0; style < errorStyle; ++style) {
        if (const QString description = lexer_->description(style); !description.isEmpty()) {
            lexer_->setColor(colorOfStyle(description), style);
        }
    }
    QsciStyle(errorStyle, {}, colors.danger, colors.panel, codeFont()).apply(this);
    setMarginsFont(codeFont());
    setMarginWidth(0, "00000");
    setMarginsBackgroundColor(colors.field);
    setMarginsForegroundColor(colors.faint);
    setCaretForegroundColor(colors.text);
    setCaretLineBackgroundColor(colors.panel);
    setSelectionBackgroundColor(colors.chosen);
    resetSelectionForegroundColor();
    setCallTipsBackgroundColor(colors.panel);
    setCallTipsForegroundColor(colors.text);
    setCallTipsHighlightColor(colors.accent);
}

} // namespace orb
