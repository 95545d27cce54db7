#include "engine/merge/renumbering.h"

#include "engine/model/recipes/prefab.h"

#include <stdexcept>
#include <unordered_set>

namespace orb::merge {

namespace {

/// The key of the record that has each ID. A Member's key is not its ID.
std::map<std::string, Key> ownersOfIds(const Records& records) {
    std::map<std::string, Key> owners;
    for (const auto& [key, record] : records) {
        if (!record.tag.empty() &&
            (record["ID"] == key || (record.tag == "Member" && !record["ID"].empty()))) {
            owners.emplace(record["ID"], key);
        }
    }
    return owners;
}

class Renumberer {
public:
    Renumberer(const Records& base, const Records& ours, const Records& theirs)
        : ours_(ours), theirs_(theirs), baseIds_(ownersOfIds(base)), ourIds_(ownersOfIds(ours)),
          theirIds_(ownersOfIds(theirs)) {}

    Renumbering run() {
        // With no common base, or in a file that has only one WorldSpace, both sides mean the same
        // WorldSpace.
        if (baseIds_.empty() || ours_.at("/").tag != "World") {
            unifyFixtures();
        }
        std::vector<std::string> twins;
        for (const auto& [id, key] : theirIds_) {
            if (!baseIds_.contains(id) && ourIds_.contains(id) && !unified_.contains(id)) {
                ourIds_.at(id) == key&& isOneElement(key) ? twins.push_back(id) : renumber(id);
            }
        }
        // A Layer has one StaticBody.
        for (const std::string& id : twins) {
            if (theirs_.at(theirIds_.at(id)).tag == "WorldSpace") {
                unifyGrounds(id, id);
            }
        }
        // Two records are not one Element if they join, or lie in, something that has been renumbered.
        while (std::erase_if(twins, [&](const std::string& id) { return partsWays(id); }) > 0) {
        }
        unifyMembers();
        return std::move(result_);
    }

    Renumbering vacate(const Renumbering& ofTheirs) {
        for (const std::string& id : std::views::values(ofTheirs)) {
            theirIds_.try_emplace(id);
        }
        for (const auto& [id, key] : ourIds_) {
            if (ofTheirs.contains(id) && ours_.at(key).tag != "StaticBody" &&
                !ourIds_.contains(ofTheirs.at(id))) {
                renumber(id);
            }
        }
        return std::move(result_);
    }

private:
    /// Whether both sides added the same Element under `key`. With no Name, Type and place must match too.
    bool isOneElement(const Key& key) const {
        const Record& mine = ours_.at(key);
        const Record& other = theirs_.at(key);
        const auto agree = [&](const std::string& field) { return mine[field] == other[field]; };
        if (mine.tag != other.tag || (mine.tag != "Member" && !agree("Name"))) {
            return false;
        }
        if (mine.tag == "WorldSpace") { // A Layer has the Name, and no ID of its own.
            return ours_.at(mine.parent())["Name"] == theirs_.at(other.parent())["Name"];
        }
        return !mine["Name"].empty() ||
               std::ranges::all_of(std::array<std::string, 5>{parentField, "Type", "File", "BodyA", "BodyB"},
                                   agree);
    }

    bool leadsToRenumbered(const Key& key) const {
        const Record& record = theirs_.at(key);
        const auto isRenumbered = [&](const std::string& id) {
            return result_.contains(id) && !unified_.contains(id);
        };
        return isRenumbered(record.parent()) ||
               (record.tag == "Joint" && (isRenumbered(record["BodyA"]) || isRenumbered(record["BodyB"])));
    }

    bool partsWays(const std::string& id) {
        const bool parts = leadsToRenumbered(theirIds_.at(id));
        if (parts) {
            renumber(id);
        }
        return parts;
    }

    void renumber(const std::string& id) {
        const IdRange range = rangeHolding(static_cast<Id>(std::stoi(id))).value();
        int& next = next_.try_emplace(range.first, range.first).first->second;
        const auto isTaken = [&](const std::string& each) {
            return baseIds_.contains(each) || ourIds_.contains(each) || theirIds_.contains(each);
        };
        while (isTaken(std::to_string(next))) {
            ++next;
        }
        if (next > range.last) {
            throw std::runtime_error(
                fmt::format("the range of IDs from {} to {} is full", range.first, range.last));
        }
        result_[id] = std::to_string(next++);
    }

    void unify(const std::string& theirId, const std::string& ourId) {
        unified_.insert(theirId);
        result_.erase(theirId);
        if (theirId != ourId) {
            result_[theirId] = ourId;
        }
    }

    static Key childTagged(const Records& records, const Key& parent, std::string_view tag) {
        const std::vector<Key>& children = records.at(parent).children;
        const auto found =
            std::ranges::find_if(children, [&](const Key& child) { return records.at(child).tag == tag; });
        return found == children.end() ? "" : *found;
    }

    void unifyGrounds(const Key& theirSpace, const Key& ourSpace) {
        unify(childTagged(theirs_, theirSpace, "StaticBody"), childTagged(ours_, ourSpace, "StaticBody"));
    }

    void unifyFixtures() {
        const std::string& root = ours_.at("/").tag;
        if (root == "Prefab") {
            unifyGrounds("/", "/");
        }
        for (const auto& [id, key] : theirIds_) {
            const Key own = root == "Layer" ? childTagged(ours_, "/", "WorldSpace") : key;
            if (theirs_.at(key).tag == "WorldSpace" && ours_.contains(own)) {
                unify(id, own);
                unifyGrounds(key, own);
            }
        }
    }

    void unifyMembers() {
        for (const auto& [id, key] : theirIds_) {
            const bool isNewLine = theirs_.at(key).tag == "Member" && !baseIds_.contains(id) &&
                                   !result_.contains(theirs_.at(key).parent());
            if (isNewLine && ours_.contains(key) && !ours_.at(key)["ID"].empty()) {
                unify(id, ours_.at(key)["ID"]);
            }
        }
    }

    const Records& ours_;
    const Records& theirs_;
    std::map<std::string, Key> baseIds_;
    std::map<std::string, Key> ourIds_;
    std::map<std::string, Key> theirIds_;
    std::unordered_set<std::string> unified_;
    std::map<int, int> next_;
    Renumbering result_;
};

} // namespace

Renumbering renumberingFor(const Records& base, const Records& ours, const Records& theirs) {
    return Renumberer(base, ours, theirs).run();
}

Renumbering renumberingForOurs(const Records& base, const Records& ours, const Records& theirs,
                               const Renumbering& ofTheirs) {
    return Renumberer(base, ours, theirs).vacate(ofTheirs);
}

} // namespace orb::merge
