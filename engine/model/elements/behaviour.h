#pragma once

#include "engine/base/result.h"
#include "engine/model/elements/kind.h"
#include "engine/model/values/markup.h"
#include "engine/model/values/property.h"

#include <functional>
#include <map>
#include <mutex>

namespace orb {

/// A Lua file at work on an Element.
struct Behaviour {
    static constexpr std::string_view tag = "Behaviour";

    std::string type;
    bool isActive = true;
    /// `markup.attributes` holds the parameters. They stay text, since only the Lua file knows their types,
    /// and a reference is spelled "#2000001" so that a copy can follow it without that file.
    Markup markup;

    bool operator==(const Behaviour&) const = default;
};

const Table<Behaviour>& tableOf(const Behaviour& behaviour);

/// What a Behaviour's file says of one parameter. Its texts last as long as the program.
struct Parameter : PropertyInfo {
    /// How the canvas shows it.
    enum class Handle { None, Offset, Radius, Jump };

    Handle handle = Handle::None;
};

/// What a Behaviour's file declares.
struct BehaviourType {
    std::string name;
    std::string file; ///< Where it was found. Blank if it is missing.
    std::size_t fingerprint = 0;
    std::string fault; ///< Why the declaration could not be read, if it could not.
    int faultLine = 0;
    std::string help;
    KindSet kinds; ///< The kinds of Element that it works on.
    std::vector<Parameter> parameters;
    std::vector<std::string> signalNames;

    bool isRead() const { return !file.empty() && fault.empty(); }
};

/// The Behaviours of a project. Each file is read once, when it is first asked for. Any thread may ask.
class BehaviourTypes {
public:
    using Reader = std::function<BehaviourType(const std::string& name)>;
    using Lister = std::function<std::vector<std::string>()>;

    BehaviourTypes(Reader reader, Lister lister) : reader_(std::move(reader)), lister_(std::move(lister)) {}

    /// The reference lasts as long as this object.
    const BehaviourType& at(const std::string& name) const;

    /// The names of all that have a file now, sorted.
    std::vector<std::string> names() const { return lister_(); }

    /// Whether `other` finds the same file for every name that this has been asked for.
    bool agreesWith(const BehaviourTypes& other) const;

private:
    Reader reader_;
    Lister lister_;
    mutable std::mutex mutex_;
    mutable std::map<std::string, BehaviourType> known_;
};

/// With no `types`, every Behaviour is missing.
const BehaviourType& behaviourType(const BehaviourTypes* types, const std::string& name);

/// The Element that a parameter's text refers to, if it is spelled as a reference.
std::optional<Id> referenceIn(std::string_view text);

Result<Value> parseParameter(const PropertyInfo& parameter, std::string_view text);
std::string spellParameter(const PropertyInfo& parameter, const Value& value);

/// The parameter's default if the Behaviour gives it no value, or one that cannot be read.
Value parameterOf(const Behaviour& behaviour, const PropertyInfo& parameter);

} // namespace orb
