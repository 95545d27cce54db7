#include "engine/model/elements/behaviour.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/values/value_text.h"

#include <charconv>

namespace orb {

const Table<Behaviour>& tableOf(const Behaviour& /*behaviour*/) {
    static const Table<Behaviour> table{
        row<&Behaviour::type, Behaviour>({.name = "Type",
                                          .help = "The name of a file in the folder behaviours, without "
                                                  ".lua. That file declares the other attributes.",
                                          .topic = Topic::Hidden,
                                          .saving = Saving::Always,
                                          .spelling = ValueKind::Key,
                                          .role = Role::Name}),
        row<&Behaviour::isActive, Behaviour>(
            {.name = "Active", .help = "Off, it waits until a Wire or a script starts it."}),
    };
    return table;
}

const BehaviourType& BehaviourTypes::at(const std::string& name) const {
    const std::scoped_lock lock(mutex_);
    const auto found = known_.find(name);
    return found != known_.end() ? found->second : known_.emplace(name, reader_(name)).first->second;
}

bool BehaviourTypes::agreesWith(const BehaviourTypes& other) const {
    const std::scoped_lock lock(mutex_);
    return this == &other || std::ranges::all_of(known_, [&](const auto& entry) {
               const BehaviourType& theirs = other.at(entry.first);
               return theirs.file == entry.second.file && theirs.fingerprint == entry.second.fingerprint;
           });
}

const BehaviourType& behaviourType(const BehaviourTypes* types, const std::string& name) {
    static const BehaviourType missing;
    return types != nullptr ? types->at(name) : missing;
}

std::optional<Id> referenceIn(std::string_view text) {
    constexpr std::size_t digits = 7; // A colour such as #123456 has fewer.
    int id = 0;
    const bool isReference =
        text.size() == digits + 1 && text[0] == '#' && text[1] > '0' &&
        std::from_chars(text.data() + 1, text.data() + text.size(), id).ptr == text.data() + text.size();
    return isReference ? std::optional(static_cast<Id>(id)) : std::nullopt;
}

Result<Value> parseParameter(const PropertyInfo& parameter, std::string_view text) {
    if (parameter.kind != ValueKind::Reference) {
        return parseOverride(parameter, text);
    }
    const std::string_view bare = trimmed(text);
    return bare.empty() ? Value(Id::None) : parseValue(parameter, bare.substr(bare.starts_with('#') ? 1 : 0));
}

std::string spellParameter(const PropertyInfo& parameter, const Value& value) {
    if (const Id* id = std::get_if<Id>(&value)) {
        return *id == Id::None ? "" : '#' + std::to_string(toInt(*id));
    }
    return spellOverride(parameter, value);
}

Value parameterOf(const Behaviour& behaviour, const PropertyInfo& parameter) {
    for (const auto& [name, text] : behaviour.markup.attributes) {
        if (equalsIgnoringCase(name, parameter.name)) {
            return parseParameter(parameter, text).value_or(parameter.defaultValue);
        }
    }
    return parameter.defaultValue;
}

} // namespace orb
