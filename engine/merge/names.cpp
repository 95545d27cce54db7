#include "engine/merge/names.h"

#include "engine/model/values/text.h"
#include "engine/model/world/physics_block.h"
#include "engine/project/lua_text.h"

#include <fmt/core.h>

#include <ranges>
#include <set>
#include <utility>

namespace orb::merge {

namespace {

using Fields = std::map<std::string, std::string>;

/// Returns each Material's fields other than its name, by name.
std::map<std::string, Fields> materialsOf(const Records& records) {
    std::map<std::string, Fields> materials;
    for (const Record& record : std::views::values(records)) {
        if (record.tag == "Material") {
            Fields& fields = materials[record["Name"]] = record.fields;
            std::erase_if(fields, [](const auto& field) {
                return field.first == "Name" || field.first == commentsField;
            });
        }
    }
    return materials;
}

template <class IsTaken>
std::string numbered(const std::string& name, const IsTaken& isTaken) {
    int number = 2;
    while (isTaken(fmt::format("{} {}", name, number))) {
        ++number;
    }
    return fmt::format("{} {}", name, number);
}

/// The Materials that the same Element uses on both sides.
std::set<std::string> sharedMaterials(const Records& ours, const Records& theirs) {
    std::set<std::string> names;
    for (const auto& [key, record] : ours) {
        if (!record["ID"].empty() && fieldOf(find(theirs, key), "Material") == record["Material"]) {
            names.insert(record["Material"]);
        }
    }
    return names;
}

std::set<std::string> textsInScriptsOf(const Records& records) {
    std::set<std::string> texts;
    for (const Record& record : std::views::values(records)) {
        std::ranges::transform(literalsOf(record.tag == "Event" ? record[textField] : ""),
                               std::inserter(texts, texts.end()), &Literal::text);
    }
    return texts;
}

/// The key of each Body, by its ID.
std::map<std::string, Key> bodiesOf(const Records& records) {
    std::map<std::string, Key> bodies;
    for (const auto& [key, record] : records) {
        if (isBody(record)) {
            bodies[record["ID"]] = key;
        }
    }
    return bodies;
}

/// Maps each value of `field` that a side has replaced everywhere to a value that took its place.
std::map<std::string, std::string> replacementsOf(const Records& base, const Records& side,
                                                  const std::string& field) {
    std::map<std::string, std::string> replacements;
    std::set<std::string> inUse{""};
    for (const auto& [key, record] : side) {
        inUse.insert(record[field]);
        if (const std::optional<std::string> old = fieldOf(find(base, key), field);
            old && !record[field].empty()) {
            const auto known = replacements.try_emplace(*old, record[field]).first;
            known->second = std::min(known->second, record[field]);
        }
    }
    std::erase_if(replacements, [&](const auto& replacement) { return inUse.contains(replacement.first); });
    return replacements;
}

class NameSpeller {
public:
    NameSpeller(Records& merged, const Records& ours, const Records& theirs)
        : merged_(merged), ours_(ours), theirs_(theirs), bodies_(bodiesOf(merged)) {
        for (const Key& key : std::views::values(bodies_)) {
            namesakes_[merged.at(key)["Name"]].push_back(key);
        }
        for (auto& [key, record] : merged) {
            for (auto& [field, value] : record.fields) {
                if (namesBody(record, field) && value.starts_with(bodyMark)) {
                    references_.push_back(&value);
                }
            }
        }
    }

    /// `tell` gets each Body that is renamed, with its old Name and a sentence about it.
    template <class Tell>
    void separateNamesakes(const Tell& tell) {
        std::set<std::string> needed;
        for (const std::string* reference : references_) {
            if (const auto body = bodies_.find(reference->substr(1)); body != bodies_.end()) {
                needed.insert(merged_.at(body->second)["Name"]);
            }
        }
        needed.erase("");
        for (const std::string& name : needed) {
            for (const Key& key : std::vector(namesakes_.at(name))) {
                if (namesakes_.at(name).size() > 1 && fieldOf(find(ours_, key), "Name") != name) {
                    const std::string title = titleOf(merged_, key);
                    const std::string fresh =
                        numbered(name, [&](const std::string& each) { return namesakes_.contains(each); });
                    merged_.at(key).fields["Name"] = fresh;
                    namesakes_[fresh] = {key};
                    std::erase(namesakes_.at(name), key);
                    tell(name, fmt::format("their {} is now {}, since ours has a Body of that Name too",
                                           title, inQuotes(fresh)));
                }
            }
        }
    }

    void spell() {
        for (std::string* reference : references_) {
            const std::string id = reference->substr(1);
            if (const auto body = bodies_.find(id); body != bodies_.end()) {
                const std::string& name = merged_.at(body->second)["Name"];
                *reference = !name.empty() && namesakes_.at(name).size() == 1 ? name : '#' + id;
            } else {
                *reference =
                    fieldOf(find(ours_.contains(id) ? ours_ : theirs_, id), "Name").value_or('#' + id);
            }
        }
    }

private:
    Records& merged_;
    const Records& ours_;
    const Records& theirs_;
    std::map<std::string, Key> bodies_;
    std::map<std::string, std::vector<Key>> namesakes_;
    std::vector<std::string*> references_;
};

} // namespace

std::map<std::string, std::string> materialRenamesOf(const Records& base, const Records& side,
                                                     const Records& other) {
    const auto before = materialsOf(base);
    const auto after = materialsOf(side);
    const auto beside = materialsOf(other);
    // Two Materials can have the same numbers, so a rename must also show in a record that uses the Material.
    std::map<std::string, std::string> renames;
    std::set<std::string> stillUsed;
    for (const auto& [key, record] : side) {
        const std::string& name = record["Material"];
        const std::string old = fieldOf(find(base, key), "Material").value_or("");
        stillUsed.insert(name);
        if (before.contains(old) && !after.contains(old) && beside.contains(old) && after.contains(name) &&
            !before.contains(name) && !beside.contains(name) && before.at(old) == after.at(name)) {
            const auto [known, isNew] = renames.try_emplace(old, name);
            known->second = std::min(known->second, name);
        }
    }
    std::erase_if(renames, [&](const auto& rename) {
        return stillUsed.contains(rename.first) || findMaterial({}, rename.first) != nullptr;
    });
    return renames;
}

std::map<std::string, std::string> materialsToSetApart(const Records& base, const Records& ours,
                                                       const Records& theirs) {
    const auto old = materialsOf(base);
    const auto mine = materialsOf(ours);
    const auto other = materialsOf(theirs);
    const std::set<std::string> shared = sharedMaterials(ours, theirs);
    std::map<std::string, std::string> names;
    for (const auto& [name, fields] : other) {
        const bool isBuiltIn = findMaterial({}, name) != nullptr;
        if (!old.contains(name) && mine.contains(name) && mine.at(name) != fields && !isBuiltIn &&
            !shared.contains(name)) {
            names[name] = numbered(name, [&](const std::string& each) {
                return old.contains(each) || mine.contains(each) || other.contains(each);
            });
        }
    }
    return names;
}

void setEntriesApart(const Records& base, const Records& ours, Records& theirs,
                     std::vector<std::string>& conflicts) {
    std::set<Key> added;
    for (const auto& [key, record] : theirs) {
        if ((record.tag == "Constraint" || record.tag == "Fracture") && !base.contains(key) &&
            ours.contains(key)) {
            added.insert(key);
        }
    }
    for (const Key& key : added) {
        const Record& mine = ours.at(key);
        Record& other = theirs.at(key);
        if (mine.tag == "Fracture" && mine.children != other.children) {
            conflicts.push_back(
                titleOf(ours, key) +
                ": both gave it Pieces; ours are kept, and theirs are left as Bodies of their own");
            for (const Key& piece : std::exchange(other.children, {})) {
                theirs.erase(piece);
            }
        } else if (mine["Type"] != other["Type"] || mine["Name"] != other["Name"]) {
            const Key second = key + "\x1f(theirs)";
            std::ranges::replace(theirs.at(other.parent()).children, key, second);
            for (const Key& child : other.children) {
                theirs.at(child).fields[parentField] = second;
            }
            theirs[second] = std::move(theirs.extract(key).mapped());
        }
    }
}

void findUsesOfOldNames(const Records& base, const Records& ours, const Records& theirs, const Exists& exists,
                        std::vector<std::string>& conflicts) {
    std::set<std::string> found;
    for (const std::string field : {"Texture", "File", "Class"}) {
        for (const bool isOurs : {true, false}) {
            const Records& user = isOurs ? theirs : ours;
            const auto replacements = replacementsOf(base, isOurs ? ours : theirs, field);
            for (const auto& [key, record] : user) {
                const auto replaced = replacements.find(record[field]);
                if (replaced != replacements.end() && fieldOf(find(base, key), field) != record[field] &&
                    exists(field, replaced->first) != isOurs && exists(field, replaced->second) == isOurs) {
                    found.insert(fmt::format("{}: its {} is {}, which {} seems to have renamed to {}",
                                             titleOf(user, key), field, inQuotes(replaced->first),
                                             isOurs ? "ours" : "theirs", inQuotes(replaced->second)));
                }
            }
        }
    }
    conflicts.insert(conflicts.end(), found.begin(), found.end());
}

void spellBodyNames(Records& merged, const Records& ours, const Records& theirs,
                    std::vector<std::string>& notes, std::vector<std::string>& conflicts) {
    NameSpeller speller(merged, ours, theirs);
    std::optional<std::set<std::string>> inScripts;
    speller.separateNamesakes([&](const std::string& name, const std::string& sentence) {
        if (!inScripts) {
            inScripts = textsInScriptsOf(theirs);
        }
        inScripts->contains(name) ? conflicts.push_back(sentence + ", but a script still has the old one")
                                  : notes.push_back(sentence);
    });
    speller.spell();
}

} // namespace orb::merge
