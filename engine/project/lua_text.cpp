#include "engine/project/lua_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <utility>

namespace orb {

namespace {

using Use = Literal::Use;

struct Token {
    enum class Kind { Word, String, Symbol };

    Kind kind;
    std::string_view spelling; ///< A view into the code.
    int line;
};

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

/// Lua takes CR, LF and CR LF each as one line end.
bool endsLine(std::string_view text) {
    return text.starts_with('\n') || (text.starts_with('\r') && !text.starts_with("\r\n"));
}

/// The length of the `[==[` that the text starts with; 0 if there is none.
std::size_t longBracketOf(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    return text.starts_with('[') && second != std::string_view::npos && text[second] == '[' ? second + 1 : 0;
}

std::size_t lengthOfLongString(std::string_view text) {
    const std::size_t bracket = longBracketOf(text);
    const std::size_t end = text.find(']' + std::string(bracket - 2, '=') + ']', bracket);
    return end == std::string_view::npos ? text.size() : end + bracket;
}

std::size_t lengthOfQuotedString(std::string_view text) {
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n' && text[at] != '\r') {
        const bool escapesTwo = text.substr(at).starts_with("\\\r\n");
        at += (text[at] == '\\' ? 2 : 1) + (escapesTwo ? 1 : 0);
    }
    return std::min(at + 1, text.size());
}

/// The length and kind of the token that `text` starts with. Space and comments have no kind.
std::pair<std::size_t, std::optional<Token::Kind>> nextToken(std::string_view text) {
    if (text.starts_with("--")) {
        return {longBracketOf(text.substr(2)) > 0 ? 2 + lengthOfLongString(text.substr(2))
                                                  : std::min(text.find_first_of("\r\n"), text.size()),
                std::nullopt};
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {lengthOfQuotedString(text), Token::Kind::String};
    }
    if (text[0] == '[' && longBracketOf(text) > 0) {
        return {lengthOfLongString(text), Token::Kind::String};
    }
    if (isWordLetter(text[0])) {
        return {std::ranges::find_if_not(text, isWordLetter) - text.begin(), Token::Kind::Word};
    }
    if (static_cast<unsigned char>(text[0]) <= ' ') {
        return {1, std::nullopt};
    }
    const bool isPair = text.starts_with("..") || text.starts_with("==") || text.starts_with("~=");
    return {isPair ? 2 : 1, Token::Kind::Symbol};
}

/// Only the escapes that a path or a Name would have are undone.
std::string textOf(const Token& token) {
    std::string_view inner = token.spelling;
    if (token.kind != Token::Kind::String) {
        return std::string(inner);
    }
    const std::size_t bracket = longBracketOf(inner);
    inner.remove_prefix(std::max<std::size_t>(bracket, 1));
    inner.remove_suffix(std::min(inner.size(), std::max<std::size_t>(bracket, 1)));
    std::string text;
    for (std::size_t at = 0; at < inner.size(); ++at) {
        const bool isEscape = bracket == 0 && inner[at] == '\\' && at + 1 < inner.size() &&
                              std::string_view("\\\"'").find(inner[at + 1]) != std::string_view::npos;
        text += inner[isEscape ? ++at : at];
    }
    return text;
}

std::string asString(std::string_view text, char quote) {
    std::string spelling(1, quote);
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ') {
            spelling += fmt::format("\\{:03}", static_cast<int>(letter));
        } else {
            spelling +=
                letter == quote || letter == '\\' ? std::string{'\\', letter} : std::string(1, letter);
        }
    }
    return spelling + quote;
}

bool isIdentifier(std::string_view text) {
    constexpr std::string_view keywords =
        " and break do else elseif end false for function goto if in local nil "
        "not or repeat return then true until while ";
    return !text.empty() && text[0] > '9' && std::ranges::all_of(text, isWordLetter) &&
           keywords.find(fmt::format(" {} ", text)) == std::string_view::npos;
}

class LiteralFinder {
public:
    explicit LiteralFinder(std::string_view code) : rest_(code) {}

    /// `visit` gets each literal with its token, and the dot before it if it has one.
    template <class Visit>
    void forEach(const Visit& visit) {
        std::vector<bool> braces; // For each open brace: whether its table holds Properties.
        for (advance(); advance(), !tokens_[present].spelling.empty();) {
            const Token& token = tokens_[present];
            noteAlias(token);
            if (token.spelling == "{") {
                braces.push_back(follows({"Properties", "="}));
            } else if (token.spelling == "}" && !braces.empty()) {
                braces.pop_back();
            } else if (token.kind == Token::Kind::String) {
                const bool isWhole = !follows({".."}) && !precedes("..");
                visit(Literal{textOf(token), useOfString(), isWhole, token.line}, token, nullptr);
            } else if (token.kind == Token::Kind::Word && indexesProperties(".")) {
                visit(Literal{textOf(token), Use::Property, true, token.line}, token, &tokens_[present - 1]);
            } else if (token.kind == Token::Kind::Word && !braces.empty() && braces.back() && precedes("=") &&
                       (follows({"{"}) || follows({","}))) {
                visit(Literal{textOf(token), Use::Property, true, token.line}, token, nullptr);
            }
        }
    }

    bool findsKey(std::string_view key) {
        for (advance(); advance(), !tokens_[present].spelling.empty();) {
            const Token& token = tokens_[present];
            if (follows({token.kind == Token::Kind::String ? "[" : "."}) && textOf(token) == key) {
                return true;
            }
        }
        return false;
    }

private:
    /// The index in `tokens_` of the current token. One token of lookahead follows it.
    static constexpr std::size_t present = 4;

    /// Past the end of the code, tokens are blank.
    void advance() {
        std::ranges::copy(std::span(tokens_).subspan(1), tokens_.begin());
        tokens_.back() = {};
        while (!rest_.empty() && tokens_.back().spelling.empty()) {
            const auto [length, kind] = nextToken(rest_);
            if (kind) {
                tokens_.back() = {*kind, rest_.substr(0, length), line_};
            }
            for (std::size_t at = 0; at < length; ++at) {
                line_ += endsLine(rest_.substr(at)) ? 1 : 0;
            }
            rest_.remove_prefix(length);
        }
    }

    bool follows(std::initializer_list<std::string_view> words, std::size_t skipped = 0) const {
        return std::ranges::equal(words,
                                  std::span(tokens_).subspan(present - skipped - words.size(), words.size()),
                                  {}, {}, &Token::spelling);
    }

    bool precedes(std::string_view word) const { return tokens_.back().spelling == word; }

    /// A variable stands for Properties from `p = self.Properties` until it is next assigned.
    void noteAlias(const Token& token) {
        const bool isWord = token.kind == Token::Kind::Word;
        if (isWord && precedes("=") && !follows({"."})) {
            assigned_ = token.spelling;
            aliases_.erase(assigned_);
        } else if (token.spelling == "Properties" && !precedes(".") && !precedes("[") && follows({"."})) {
            if (!assigned_.empty()) {
                aliases_.insert(std::exchange(assigned_, {}));
            }
        } else if (token.spelling != "=" && token.spelling != "." && !follows({"="}) && !follows({"."})) {
            assigned_ = {};
        }
    }

    bool indexesProperties(std::string_view with) const {
        const std::string_view table = tokens_[present - 2].spelling;
        return follows({with}) && (table == "Properties" || (aliases_.contains(table) && !follows({"."}, 2)));
    }

    bool isArgumentOf(std::initializer_list<std::string_view> call) const {
        return follows(call, follows({"("}) ? 1 : 0);
    }

    Use useOfString() const {
        const std::array<std::pair<bool, Use>, 11> signs{{
            {isArgumentOf({"require"}), Use::Module},
            {follows({"require", ","}), Use::OptionalModule},
            {isArgumentOf({":", "spawn"}), Use::Prefab},
            {isArgumentOf({"orb", ".", "loadWorld"}), Use::World},
            {isArgumentOf({"orb", ".", "playSound"}), Use::Sound},
            {isArgumentOf({"orb", ".", "find"}), Use::SoughtName},
            {follows({"Texture", "="}), Use::Texture},
            {follows({"Name", "="}), Use::GivenName},
            {follows({"Class", "="}) || follows({"Class", "=="}) || follows({"Class", "~="}), Use::Class},
            {indexesProperties("["), Use::Property},
            {follows({"=="}) || follows({"~="}) || precedes("==") || precedes("~="), Use::Compared},
        }};
        const auto found = std::ranges::find(signs, true, &std::pair<bool, Use>::first);
        return found == signs.end() ? Use::Unknown : found->second;
    }

    std::string_view rest_;
    int line_ = 1;
    std::string_view assigned_; ///< The variable whose value so far is only names and dots.
    std::set<std::string_view> aliases_;
    std::array<Token, present + 2> tokens_{};
};

} // namespace

std::vector<Literal> literalsOf(std::string_view code) {
    std::vector<Literal> literals;
    LiteralFinder(code).forEach([&](Literal literal, const Token& /*token*/, const Token* /*dot*/) {
        literals.push_back(std::move(literal));
    });
    return literals;
}

bool readsKey(std::string_view code, std::string_view key) {
    return LiteralFinder(code).findsKey(key);
}

std::string withLiteralsMapped(std::string_view code, const std::function<std::string(const Literal&)>& map) {
    std::string result;
    const char* copied = code.data();
    LiteralFinder(code).forEach([&](const Literal& literal, const Token& token, const Token* dot) {
        std::string text = map(literal);
        if (text == literal.text) {
            return;
        }
        const char* start = token.spelling.data();
        if (token.kind == Token::Kind::String) {
            text = asString(text, token.spelling[0] == '\'' ? '\'' : '"');
        } else if (!isIdentifier(text)) {
            text = '[' + asString(text, '"') + ']';
            start = dot != nullptr ? dot->spelling.data() : start;
        }
        result.append(copied, start).append(text);
        copied = token.spelling.data() + token.spelling.size();
    });
    return result.append(copied, code.data() + code.size());
}

} // namespace orb
