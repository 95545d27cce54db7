#include "engine/merge/merge.h"

#include "engine/merge/renumbering.h"
#include "engine/merge/three_way.h"
#include "engine/model/faults.h"
#include "engine/model/text.h"
#include "engine/xml/world_reader.h"
#include "engine/xml/world_writer.h"

namespace orb {

namespace {

using merge::Key;
using merge::Records;

/// Prefabs and shared Layers are not read: git gives a driver its files out of their folders.
Reading read(const std::string& bytes) {
    return equalsIgnoringCase(rootTagOf(bytes), "Layer") ? readLayerFile(bytes) : readWorld(bytes);
}

std::string write(const World& world, const std::string& rootTag) {
    return equalsIgnoringCase(rootTag, "Layer") ? writeLayerFile(world, world.settings.layers.front())
                                                : writeWorld(world);
}

tl::expected<std::string, Problems> canonical(const MergeInput& input, const std::string& rootTag) {
    Reading reading = read(input.bytes);
    if (reading.world && !equalsIgnoringCase(rootTagOf(input.bytes), rootTag)) {
        reading.problems.push_back({.message = fmt::format("its root is {}, and that of OURS is {}",
                                                           rootTagOf(input.bytes), rootTag)});
    } else if (reading.areaIndex) {
        reading.problems.push_back({.message = "it is a Game version: merge the Edit versions"});
    }
    for (Problem& problem : reading.problems) {
        problem.file = input.name;
    }
    if (!reading.problems.empty()) {
        return tl::unexpected(std::move(reading.problems));
    }
    return write(*reading.world, rootTag);
}

/// Two good changes can make a bad record, as when one raises a Min and the other lowers its Max.
/// Gives such records OURS' fields, and says whether there were any.
bool mend(Records& merged, const Records& ours, const Problems& problems,
          const std::map<int, Key>& keysByLine, std::vector<std::string>& conflicts) {
    bool hasMended = false;
    for (const Problem& problem : problems) {
        const auto after = keysByLine.upper_bound(problem.line);
        const Key& key = after == keysByLine.begin() ? after->second : std::prev(after)->second;
        merge::Record& record = merged.at(key);
        std::map<std::string, std::string> fields = ours.contains(key) ? ours.at(key).fields : record.fields;
        fields[merge::parentField] = record.parent();
        if (key != "/" && fields != record.fields) {
            record.fields = std::move(fields);
            conflicts.push_back(fmt::format("{}: with both changes, {}; ours is kept", titleOf(merged, key),
                                            problem.message));
            hasMended = true;
        }
    }
    return hasMended;
}

/// One side may have moved a Body to another Layer while the other joined something to it.
void noteSplitJoints(const World& world, const Records& merged, const std::array<const Records*, 2>& sides,
                     std::vector<std::string>& conflicts) {
    for (const auto& [key, joint] : merged) {
        const auto isSplitIn = [&, &id = key](const Records* records) {
            const auto layerOf = [&](const Key& each) {
                return records->contains(each) ? records->at(each).parent() : "";
            };
            const auto isElsewhere = [&](const char* end) {
                return layerOf(records->at(id)[end]) != layerOf(id);
            };
            return records->contains(id) && (isElsewhere("BodyA") || isElsewhere("BodyB"));
        };
        if (joint.tag == "Joint" && std::ranges::none_of(sides, isSplitIn)) {
            if (const auto fault = jointFault(world, world.at(static_cast<Id>(std::stoi(key))))) {
                conflicts.push_back(fmt::format("{}: with both changes, {}", titleOf(merged, key), *fault));
            }
        }
    }
}

} // namespace

tl::expected<Merged, Problems> mergeFiles(const MergeInput& base, const MergeInput& ours,
                                          const MergeInput& theirs) {
    const std::string rootTag = rootTagOf(ours.bytes);
    const bool hasBase = !trimmed(base.bytes).empty();
    const std::array texts{hasBase ? canonical(base, rootTag) : std::string(), canonical(ours, rootTag),
                           canonical(theirs, rootTag)};
    Problems problems;
    for (const auto& text : texts) {
        std::ranges::copy(text ? Problems() : text.error(), std::back_inserter(problems));
    }
    if (!problems.empty()) {
        return tl::unexpected(std::move(problems));
    }
    const Records old = hasBase ? merge::recordsOf(*texts[0]) : Records();
    const Records mine = merge::recordsOf(*texts[1]);
    Records other = merge::recordsOf(*texts[2]);
    if (const merge::Renumbering renumbering = renumberingFor(old, mine, other); !renumbering.empty()) {
        other = merge::recordsOf(*texts[2], renumbering);
    }
    Merged result;
    Records merged = mergeRecords(old, mine, other, result.conflicts);
    for (;;) {
        std::map<int, Key> keysByLine;
        const Reading reading = read(xmlOf(merged, keysByLine));
        if (reading.world) {
            noteSplitJoints(*reading.world, merged, {&mine, &other}, result.conflicts);
            result.bytes = write(*reading.world, rootTag);
            return result;
        }
        if (!mend(merged, mine, reading.problems, keysByLine, result.conflicts)) {
            result.conflicts.push_back(
                fmt::format("with both changes, {}; all of ours is kept, and none of theirs",
                            reading.problems.front().message));
            result.bytes = *texts[1];
            return result;
        }
    }
}

} // namespace orb
