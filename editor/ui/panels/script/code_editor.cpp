#include "editor/ui/panels/script/code_editor.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/script/api.h"
#include "engine/script/syntax.h"

#include <Qsci/qsciabstractapis.h>
#include <Qsci/qscilexercpp.h>
#include <Qsci/qscilexerlua.h>
#include <Qsci/qscilexerxml.h>
#include <Qsci/qscistyle.h>

namespace orb {

namespace {

constexpr int errorStyle = 100;

class LuaLexer : public QsciLexerLua {
public:
    using QsciLexerLua::QsciLexerLua;

    QStringList autoCompletionWordSeparators() const override { return {".", ":"}; }
};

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

/// The API, the properties, and the Names in the current world.
class Vocabulary : public QsciAbstractAPIs {
public:
    Vocabulary(QsciLexer* lexer, const Workspace& workspace)
        : QsciAbstractAPIs(lexer), workspace_(workspace) {}

    void updateAutoCompletionList(const QStringList& context, QStringList& list) override {
        std::set<std::string_view> words =
            context.size() < 2 ? namesInWorld() : membersOf(context[context.size() - 2]);
        const std::string start = context.value(context.size() - 1).toStdString();
        for (auto word = words.lower_bound(start);
             word != words.end() && word->starts_with(start) && list.size() < 200; ++word) {
            if (*word != start && !list.contains(toQString(*word))) {
                list << toQString(*word);
            }
        }
    }

    QStringList callTips(const QStringList& context, int /*commas*/, QsciScintilla::CallTipsStyle /*style*/,
                         QList<int>& shifts) override {
        const bool isOrb = context.value(context.size() - 3) == "orb";
        for (const ApiCall& call : apiCalls()) {
            if (toQString(call.name) == context.value(context.size() - 2) && (call.owner == "orb") == isOrb) {
                shifts << 0;
                return {toQString(fmt::format("{}\n{}", call.signature(), call.help))};
            }
        }
        return {};
    }

private:
    std::set<std::string_view> namesInWorld() const {
        std::set<std::string_view> words(eventNames.begin(), eventNames.end());
        words.insert(namedKeys.begin(), namedKeys.end());
        for (const ElementPtr& element : workspace_.world().elements()) {
            if (!element->name.empty()) {
                words.insert(element->name);
            }
        }
        return words;
    }

    static std::set<std::string_view> membersOf(const QString& owner) {
        std::set<std::string_view> words;
        const auto addRows = [&](const auto& record) {
            std::ranges::transform(tableOf(record), std::inserter(words, words.end()), &PropertyInfo::name);
        };
        if (owner == "world") {
            addRows(WorldSettings{});
            return words;
        }
        for (const ApiCall& call : apiCalls()) {
            if ((call.owner == "orb") == (owner == "orb")) {
                words.insert(call.name);
            }
        }
        if (owner == "orb") {
            words.insert("world");
        } else {
            words.insert({"Alive", "Children", "Kind", "Layer", "Parent", "Properties", "Space"});
            std::ranges::for_each(elementPrototypes(), addRows);
        }
        return words;
    }

    const Workspace& workspace_;
};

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
        return new LuaLexer(parent);
    }
    return language == Language::Glsl ? static_cast<QsciLexer*>(new GlslLexer(parent))
                                      : new QsciLexerXML(parent);
}

} // namespace

CodeEditor::CodeEditor(Language language, const Workspace& workspace) : lexer_(lexerFor(language, this)) {
    setUtf8(true);
    setFrameShape(NoFrame);
    setLexer(lexer_);
    setTabWidth(2);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    setAutoIndent(true);
    setMarginWidth(1, 8);
    setMarginLineNumbers(0, true);
    setMarginLineNumbers(1, false);
    setCaretLineVisible(true);
    setAnnotationDisplay(AnnotationIndented);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    if (language == Language::Lua) {
        new Vocabulary(lexer_, workspace);
        setAutoCompletionSource(AcsAPIs);
        setAutoCompletionThreshold(3);
        setCallTipsStyle(CallTipsNoContext);
    }
    paintTheme();
}

void CodeEditor::goToLine(int line) {
    if (line > 0) {
        setCursorPosition(line - 1, 0);
        ensureLineVisible(line - 1);
    }
}

bool CodeEditor::markSyntax(const std::string& chunk) {
    clearAnnotations();
    const std::optional<SyntaxError> error = findSyntaxError(chunk);
    if (error) {
        annotate(std::min(error->line, lines()) - 1, toQString(error->message),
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
