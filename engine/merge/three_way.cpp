#include "engine/merge/three_way.h"

#include "engine/merge/fields.h"
#include "engine/model/values/conflict_marks.h"
#include "engine/model/values/text.h"
#include "engine/model/world/rope.h"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <set>
#include <unordered_set>

namespace orb::merge {

namespace {

using Keys = std::vector<Key>;

Keys among(const Keys& keys, const Keys& others) {
    const std::unordered_set<Key> allowed(others.begin(), others.end());
    Keys kept;
    std::ranges::copy_if(keys, std::back_inserter(kept),
                         [&](const Key& key) { return allowed.contains(key); });
    return kept;
}

/// Returns `lead` with the other keys of `rest` inserted. Each goes after its predecessor in `rest`, and
/// after any keys that only `lead` has at that place.
Keys woven(const Keys& lead, const Keys& rest) {
    std::list<Key> all(lead.begin(), lead.end());
    std::unordered_map<Key, std::list<Key>::iterator> places;
    for (auto each = all.begin(); each != all.end(); ++each) {
        places.emplace(*each, each);
    }
    const std::unordered_set<Key> inRest(rest.begin(), rest.end());
    auto next = all.begin();
    for (const Key& key : rest) {
        if (places.contains(key)) {
            next = std::next(places.at(key));
        } else {
            next = std::find_if(next, all.end(), [&](const Key& each) { return inRest.contains(each); });
            all.insert(next, key);
        }
    }
    return {all.begin(), all.end()};
}

class Merger {
public:
    Merger(const Records& base, const Records& ours, const Records& theirs)
        : base_(base), ours_(ours), theirs_(theirs) {}

    Records run(std::vector<std::string>& conflicts) {
        for (const Records* side : {&ours_, &theirs_}) {
            for (const auto& [key, record] : *side) {
                sortOut(key, record);
            }
        }
        indexDeleted();
        for (const auto& [key, record] : merged_) {
            due_.insert(key);
        }
        for (const Key& key : edited_) {
            restore(key, fmt::format("changed {}", titleOf(keeperOf(key), key)));
        }
        do {
            while (!due_.empty()) {
                restoreWhatItNeeds(due_.extract(due_.begin()).value());
            }
            breakCircles();
        } while (!due_.empty());
        restoreJoints();
        freeUnpackedIds();
        orderChildren();
        addTheirValues();
        std::ranges::copy(conflicts_, std::back_inserter(conflicts));
        return std::move(merged_);
    }

private:
    /// Returns the side that has not deleted the record.
    const Records& keeperOf(const Key& key) const { return ours_.contains(key) ? ours_ : theirs_; }

    void sortOut(const Key& key, const Record& record) {
        const Record* old = find(base_, key);
        if (ours_.contains(key) && theirs_.contains(key)) {
            if (!merged_.contains(key)) {
                mergeBoth(key, old);
            }
        } else if (old == nullptr) {
            merged_[key] = {record.tag, record.fields};
        } else {
            deleted_.insert(key);
            if (!old->isLike(record)) {
                edited_.insert(key);
            }
        }
    }

    void mergeBoth(const Key& key, const Record* old) {
        const Record& mine = ours_.at(key);
        MergedRecord result = mergeFields(old, mine, theirs_.at(key));
        merged_[key] = std::move(result.record);
        for (auto& [field, message, longValue] : result.conflicts) {
            const bool isCustom = mine.tag == "Property";
            const Key& holder = isCustom ? mine.parent() : key;
            if (longValue && (!ours_.at(holder)["ID"].empty() || ours_.at(holder).tag == "Area")) {
                const std::string name =
                    std::string(conflictPropertyPrefix) + (isCustom ? mine["Name"] : field);
                theirValues_[{holder, name}] = std::move(*longValue);
                message += fmt::format(", and theirs is in the property {}", inQuotes(name));
            }
            conflicts_.insert(fmt::format("{}: {}", titleOf(ours_, key), message));
        }
    }

    void addTheirValues() {
        for (auto& [place, value] : theirValues_) {
            const auto& [holder, name] = place;
            const Key key = fmt::format("{}/Property\x1f{}", holder, name);
            if (!merged_.contains(key)) {
                merged_.at(holder).children.push_back(key);
            }
            merged_[key] = {
                "Property",
                {{parentField, holder}, {"Name", name}, {"Type", "Text"}, {"Value", std::move(value)}}};
        }
    }

    std::unordered_set<std::string> mergedIds() const {
        std::unordered_set<std::string> ids;
        for (const auto& [key, record] : merged_) {
            ids.insert(record["ID"]);
        }
        return ids;
    }

    /// Indexes deleted records by ID and by Name. An ID lives on when a Member is unpacked, or an Element
    /// becomes a Member.
    void indexDeleted() {
        const std::unordered_set<std::string> living = mergedIds();
        for (const Key& key : deleted_) {
            const Record& record = keeperOf(key).at(key);
            if (!record["ID"].empty() && living.contains(record["ID"])) {
                continue;
            }
            if (!record["ID"].empty()) {
                deletedByHandle_["id " + record["ID"]] = key;
            }
            if (record.tag == "Rope") { // A Joint may hold one of its links.
                Rope rope;
                findProperty(tableOf(rope), "Parts")->set(rope, record["Parts"]);
                for (const Id link : rope.partsOfKind(Kind::Body)) {
                    if (!living.contains(std::to_string(toInt(link)))) {
                        deletedByHandle_["id " + std::to_string(toInt(link))] = key;
                    }
                }
            }
            if (record.tag == "Body" || record.tag == "Material") {
                deletedByHandle_[record.tag + ' ' + record["Name"]] = key;
            }
        }
    }

    /// Restores a deleted record, with all that was deleted along with it.
    void restore(const Key& key, const std::string& reason) {
        if (!deleted_.contains(key)) {
            return;
        }
        const Records& keeper = keeperOf(key);
        Key top = key;
        while (deleted_.contains(keeper.at(top).parent()) && keeper.contains(keeper.at(top).parent())) {
            top = keeper.at(top).parent();
        }
        const bool isOurs = &keeper == &ours_;
        conflicts_.insert(fmt::format("{}: {} deleted it, but {} {}; it is kept", titleOf(keeper, top),
                                      isOurs ? "theirs" : "ours", isOurs ? "ours" : "theirs", reason));
        restoreTree(keeper, top);
    }

    void restoreTree(const Records& keeper, const Key& key) {
        const Record& record = keeper.at(key);
        if (deleted_.erase(key) > 0) {
            merged_[key] = {record.tag, record.fields};
            restored_.insert(record["ID"]);
            due_.insert(key);
            for (const Key& child : record.children) {
                restoreTree(keeper, child);
            }
        }
    }

    void restoreWhatItNeeds(const Key& key) {
        const Record record = merged_.at(key);
        const auto title = [&] { return titleOf(merged_, key); };
        if (deleted_.contains(record.parent())) {
            restore(record.parent(), fmt::format("put {} in it", title()));
        }
        for (const auto& [field, value] : record.fields) {
            std::string handle;
            if (isReference(record, field) && field != "Behind") {
                handle = "id " + value;
            } else if (isMarkedReference(record, field) ||
                       (namesBody(record, field) && value.starts_with(bodyMark))) {
                handle = "id " + value.substr(1);
            } else if (namesBody(record, field) || namesMaterial(record, field)) {
                handle = (namesBody(record, field) ? "Body " : "Material ") + value;
            }
            const auto target = deletedByHandle_.find(handle);
            const bool isNeeded = field.starts_with("Body") && isReference(record, field);
            if (target != deletedByHandle_.end() && (isNeeded || fieldOf(find(base_, key), field) != value)) {
                restore(target->second, fmt::format("made {} refer to it", title()));
            }
        }
    }

    /// Restores the Joints that were deleted only because a now restored Body was.
    void restoreJoints() {
        const std::unordered_set<std::string> ids = mergedIds();
        for (const Key& key : std::set(deleted_)) {
            const Record& joint = keeperOf(key).at(key);
            if (joint.tag == "Joint" && merged_.contains(joint.parent()) && ids.contains(joint["BodyA"]) &&
                ids.contains(joint["BodyB"]) &&
                (restored_.contains(joint["BodyA"]) || restored_.contains(joint["BodyB"]))) {
                restoreTree(keeperOf(key), key);
            }
        }
    }

    /// An Instance that one side edited and the other unpacked is kept beside its parts. Reading gives its
    /// Members new IDs.
    void freeUnpackedIds() {
        for (auto& [key, record] : merged_) {
            if (record.tag == "Member" && merged_.contains(record["ID"])) {
                record.fields.erase("ID");
            }
        }
    }

    /// Breaks parent cycles, which arise when the sides nest two Sprites in opposite ways.
    void breakCircles() {
        std::set<Key> moved;
        for (const auto& [key, record] : merged_) {
            if (ours_.contains(key) && ours_.at(key).parent() != record.parent()) {
                moved.insert(key);
            }
        }
        for (const Key& key : moved) {
            std::set<Key> above;
            Key at = merged_.at(key).parent();
            while (at != key && merged_.contains(at) && above.insert(at).second) {
                at = merged_.at(at).parent();
            }
            if (at == key) {
                conflicts_.insert(titleOf(ours_, key) +
                                  ": it would end up inside itself; ours' place for it is kept");
                merged_.at(key).fields = ours_.at(key).fields;
                due_.insert(key);
            }
        }
    }

    void orderChildren() {
        for (auto& [key, record] : merged_) {
            const auto childrenIn = [&, &parent = key](const Records& side) {
                Keys children = side.contains(parent) ? side.at(parent).children : Keys();
                std::erase_if(children, [&](const Key& child) {
                    return !merged_.contains(child) || merged_.at(child).parent() != parent;
                });
                return children;
            };
            const Keys old = childrenIn(base_);
            const Keys mine = childrenIn(ours_);
            const Keys other = childrenIn(theirs_);
            if (mine == other) {
                record.children = mine;
                continue;
            }
            const bool haveWeReordered = among(mine, old) != among(old, mine);
            const bool haveTheyReordered = among(other, old) != among(old, other);
            record.children = haveTheyReordered && !haveWeReordered ? woven(other, mine) : woven(mine, other);
        }
    }

    const Records& base_;
    const Records& ours_;
    const Records& theirs_;
    Records merged_;
    std::set<Key> deleted_; ///< Deleted by one side, and not restored yet.
    std::set<Key> edited_;  ///< Deleted by one side and edited by the other.
    std::set<Key> due_;     ///< Merged records whose references are yet to be checked.
    std::unordered_set<std::string> restored_;
    std::unordered_map<std::string, Key> deletedByHandle_;
    std::map<std::pair<Key, std::string>, std::string>
        theirValues_; ///< By the holder and Name of a property.
    std::set<std::string> conflicts_;
};

} // namespace

Records mergeRecords(const Records& base, const Records& ours, const Records& theirs,
                     std::vector<std::string>& conflicts) {
    return Merger(base, ours, theirs).run(conflicts);
}

} // namespace orb::merge
