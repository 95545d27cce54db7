#include "editor/core/inspect/completion.h"

#include "engine/model/values/text.h"
#include "engine/model/world/input.h"
#include "engine/script/api.h"
#include "engine/stage/controls.h"

namespace orb {

namespace {

using Words = std::set<std::string_view>;

constexpr std::string_view wordLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

std::string_view lastWordOf(std::string_view text) {
    return text.substr(text.find_last_not_of(wordLetters) + 1);
}

/// The word before the `.` or `:` that the text ends in.
std::string_view ownerBefore(std::string_view text) {
    return lastWordOf(text.substr(0, text.size() - 1));
}

/// Returns the index after the opening quote of the string that is still open, if any.
std::optional<std::size_t> openStringIn(std::string_view line) {
    std::optional<std::size_t> start;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (start && line[i] == line[*start - 1]) {
            start.reset();
        } else if (!start && (line[i] == '"' || line[i] == '\'')) {
            start = i + 1;
        }
    }
    return start;
}

Words namesIn(const World& world) {
    Words words(eventNames.begin(), eventNames.end());
    words.insert(namedKeys.begin(), namedKeys.end());
    words.insert(padKeys.begin(), padKeys.end());
    for (const ElementPtr& element : world.elements()) {
        if (element->name.find('\n') == std::string::npos) {
            words.insert(element->name);
        }
    }
    return words;
}

Words membersOf(std::string_view owner, bool isMethod) {
    Words words;
    const auto addRows = [&](const auto& record) {
        std::ranges::transform(tableOf(record), std::inserter(words, words.end()), &PropertyInfo::name);
    };
    for (const ApiCall& call : apiCalls()) {
        if (call.owner == "orb" ? owner == "orb" : isMethod) {
            words.insert(call.name);
        }
    }
    if (owner == "orb") {
        words.insert("world");
    } else if (owner == "world") {
        words.insert("Gravity");
        addRows(WorldSettings{});
    } else if (!isMethod) {
        words.insert({"Alive", "Children", "Kind", "Layer", "Parent", "Properties", "Space"});
        std::ranges::for_each(elementPrototypes(), addRows);
    }
    return words;
}

} // namespace

Completion completionFor(const World& world, std::string_view line) {
    constexpr std::size_t mostWords = 200;
    const std::optional<std::size_t> quote = openStringIn(line);
    const std::string_view start = quote ? line.substr(*quote) : lastWordOf(line);
    const std::string_view before = line.substr(0, line.size() - start.size());
    const bool isMember = before.ends_with(':') || (before.ends_with('.') && !before.ends_with(".."));
    if ((!quote && !isMember) || line.find("--") != std::string_view::npos ||
        (start.empty() && (quote || !(before.ends_with(':') || ownerBefore(before) == "orb")))) {
        return {};
    }
    const Words words = quote ? namesIn(world) : membersOf(ownerBefore(before), before.ends_with(':'));
    Completion completion{start.size()};
    for (auto word = words.upper_bound(start);
         !words.contains(start) && word != words.end() && word->starts_with(start) &&
         completion.words.size() < mostWords;
         ++word) {
        completion.words.emplace_back(*word);
    }
    return completion;
}

std::string callTipFor(std::string_view line) {
    if (!line.ends_with('(')) {
        return {};
    }
    const std::string_view name = ownerBefore(line);
    const std::string_view before = line.substr(0, line.size() - name.size() - 1);
    for (const ApiCall& call : apiCalls()) {
        if (call.name == name && before.ends_with(call.owner == "orb" ? "orb." : ":")) {
            return call.signature() + '\n' + std::string(call.help);
        }
    }
    return {};
}

bool opensBlock(std::string_view line) {
    const std::string_view code = trimmed(line.substr(0, line.find("--")));
    const std::string_view word = lastWordOf(code);
    const std::size_t function = code.rfind("function");
    return word == "then" || word == "do" || word == "else" || word == "repeat" || code.ends_with('{') ||
           (function != std::string_view::npos && code.find(')', function) == code.size() - 1);
}

} // namespace orb
