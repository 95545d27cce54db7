#include "engine/merge/merge.h"

#include "engine/check/check.h"
#include "engine/merge/cells.h"
#include "engine/merge/names.h"
#include "engine/merge/new_problems.h"
#include "engine/merge/renumbering.h"
#include "engine/merge/sequences.h"
#include "engine/merge/three_way.h"
#include "engine/model/values/text.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"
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

tl::expected<World, Problems> readSide(const MergeInput& input, const std::string& rootTag) {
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
    return std::move(*reading.world);
}

/// Gives OURS' fields to records that two good changes have made invalid, as when one side raises a Min and
/// the other lowers the Max. Returns whether any record was mended.
bool mend(Records& merged, const Records& ours, const Problems& problems,
          const std::map<int, Key>& keysByLine, std::vector<std::string>& conflicts) {
    bool hasMended = false;
    for (const Problem& problem : problems) {
        const auto after = keysByLine.upper_bound(problem.line);
        const Key& key = after == keysByLine.begin() ? after->second : std::prev(after)->second;
        merge::Record& record = merged.at(key);
        std::map<std::string, std::string> fields = ours.contains(key) ? ours.at(key).fields : record.fields;
        fields[merge::parentField] = record.parent();
        // Keep the Body Names that the merge has already spelled.
        for (auto& [field, value] : fields) {
            value = merge::namesBody(record, field) ? record[field] : value;
        }
        if (key != "/" && fields != record.fields) {
            record.fields = std::move(fields);
            conflicts.push_back(fmt::format("{}: with both changes, {}; ours is kept", titleOf(merged, key),
                                            problem.message));
            hasMended = true;
        }
    }
    return hasMended;
}

Problems problemsOf(const std::string& bytes, const Assets& assets) {
    Reading reading = equalsIgnoringCase(rootTagOf(bytes), "Layer") ? readLayerFile(bytes, prefabsIn(assets))
                                                                    : readWorldIn(assets, bytes);
    if (reading.world) {
        reading.world->settings.tilesets = tilesetsIn(assets);
        reading.world->settings.behaviours = behavioursIn(assets);
    }
    return reading.world ? checkWorld(*reading.world, assets) : reading.problems;
}

/// One of the three files. Its records are made again whenever its spelling changes.
struct Side {
    explicit Side(std::string canonicalText) : text(std::move(canonicalText)) { remake(); }

    void remake() { records = text.empty() ? Records() : merge::recordsOf(text, respelling); }

    void renumber(merge::Renumbering ids) {
        if (!ids.empty()) {
            respelling.ids = std::move(ids);
            remake();
        }
    }

    void rename(const std::map<std::string, std::string>& materials) {
        if (!materials.empty()) {
            respelling.materials.insert(materials.begin(), materials.end());
            remake();
        }
    }

    std::string text;
    merge::Respelling respelling;
    Records records;
};

/// Makes IDs and names mean the same in all three files.
void align(Side& base, Side& ours, Side& theirs, Merged& result) {
    merge::Renumbering ids = renumberingFor(base.records, ours.records, theirs.records);
    if (ours.records.at("/").tag == "Prefab") {
        const merge::Renumbering vacated =
            renumberingForOurs(base.records, ours.records, theirs.records, ids);
        for (const auto& [id, fresh] : std::map(vacated.begin(), vacated.end())) {
            result.conflicts.push_back(fmt::format("both added an Element with the ID {}; ours is now {} and "
                                                   "theirs {}. In each world, give a Member that is "
                                                   "Of {} the one that was meant",
                                                   id, fresh, ids.at(id), id));
        }
        ours.renumber(vacated);
    }
    theirs.renumber(std::move(ids));
    for (const auto& [side, other] : {std::pair(&ours, &theirs), std::pair(&theirs, &ours)}) {
        const auto renames = materialRenamesOf(base.records, side->records, other->records);
        base.rename(renames);
        other->rename(renames);
    }
    const auto apart = materialsToSetApart(base.records, ours.records, theirs.records);
    for (const auto& [name, fresh] : apart) {
        result.notes.push_back(fmt::format("their Material {} is now {}, since ours has another of that name",
                                           inQuotes(name), inQuotes(fresh)));
    }
    theirs.rename(apart);
    setEntriesApart(base.records, ours.records, theirs.records, result.conflicts);
}

void addNewProblems(Merged& result, const Side& ours, const Side& theirs, const Assets& assets) {
    Problems problems = problemsOf(result.bytes, assets);
    // Drop the problems that only repeat conflicts already reported.
    std::erase_if(problems, [](const Problem& problem) {
        return problem.message.find("a merge ") != std::string::npos;
    });
    if (problems.empty()) {
        return;
    }
    for (const Problem& problem :
         merge::newProblemsAmong(std::move(problems), {problemsOf(ours.text, assets), ours.respelling.ids},
                                 {problemsOf(theirs.text, assets), theirs.respelling.ids})) {
        result.conflicts.push_back(
            fmt::format("line {}, {}: with both changes, {}", problem.line, problem.path, problem.message));
    }
}

} // namespace

tl::expected<Merged, Problems> mergeFiles(const MergeInput& base, const MergeInput& ours,
                                          const MergeInput& theirs, const Assets& assets) {
    const std::string rootTag = rootTagOf(ours.bytes);
    const bool hasBase = !trimmed(base.bytes).empty();
    std::array worlds{hasBase ? readSide(base, rootTag) : World(), readSide(ours, rootTag),
                      readSide(theirs, rootTag)};
    Problems problems;
    for (const auto& world : worlds) {
        std::ranges::copy(world ? Problems() : world.error(), std::back_inserter(problems));
    }
    if (!problems.empty()) {
        return tl::unexpected(std::move(problems));
    }
    Merged result;
    worlds[1]->settings.tilesets = tilesetsIn(assets);
    worlds[1]->settings.behaviours = behavioursIn(assets);
    merge::mergeCells(*worlds[0], *worlds[1], *worlds[2], result.conflicts);
    Side old(hasBase ? write(*worlds[0], rootTag) : "");
    Side mine(write(*worlds[1], rootTag));
    Side other(write(*worlds[2], rootTag));
    align(old, mine, other, result);
    const Classes classes =
        assets.root.empty() ? Classes() : loadProjectFile(assets.root).value_or(ProjectFile{}).classes;
    const auto exists = [&](const std::string& field, const std::string& value) {
        return field == "Class" ? std::ranges::find(classes, value, &ElementClass::name) != classes.end()
                                : assets.find(value).has_value();
    };
    findUsesOfOldNames(old.records, mine.records, other.records, exists, result.conflicts);
    Records merged = mergeRecords(old.records, mine.records, other.records, result.conflicts);
    spellBodyNames(merged, mine.records, other.records, result.notes, result.conflicts);
    for (;;) {
        std::map<int, Key> keysByLine;
        const Reading reading = read(xmlOf(merged, keysByLine));
        if (reading.world) {
            result.bytes = write(*reading.world, rootTag);
            addNewProblems(result, mine, other, assets);
            return result;
        }
        if (!mend(merged, mine.records, reading.problems, keysByLine, result.conflicts)) {
            return tl::unexpected(Problems{
                {.message = "with both changes, " + reading.problems.front().message, .file = ours.name}});
        }
    }
}

Merged mergeAsText(const MergeInput& base, const MergeInput& ours, const MergeInput& theirs) {
    merge::MergedText merged = merge::mergeText(base.bytes, ours.bytes, theirs.bytes, "\n",
                                                {"<<<<<<< ours", "=======", ">>>>>>> theirs"});
    return {std::move(merged.text),
            {merged.hasConflict
                 ? "it was merged by line instead; choose between the versions that are marked with <<<<<<<"
                 : "it was merged by line instead, with both sides' changes; check it before you add it"}};
}

} // namespace orb
