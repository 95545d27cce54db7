#include "engine/xml/project_file.h"

#include "engine/model/elements/table_row.h"
#include "engine/xml/escape.h"
#include "engine/xml/record_reader.h"
#include "engine/xml/root_change.h"

namespace orb {

const Table<ListedPath>& tableOf(const ListedPath& /*listed*/) {
    static const Table<ListedPath> table{row<&ListedPath::path, ListedPath>(
        {.name = "Path", .saving = Saving::Always, .spelling = ValueKind::Path})};
    return table;
}

namespace {

struct ProjectRecord : ProjectFile {
    int version = formatVersion;
    Markup markup;
};

const Table<ProjectRecord>& tableOf(const ProjectRecord& /*project*/) {
    static const Table<ProjectRecord> table{
        row<&ProjectRecord::version, ProjectRecord>(
            {.name = "Version", .range = {1, formatVersion}, .saving = Saving::Always}),
        row<&ProjectRecord::name, ProjectRecord>({.name = "Name"}),
        row<&ProjectRecord::start, ProjectRecord>({.name = "Start", .spelling = ValueKind::Path}),
        row<&ProjectRecord::isGame, ProjectRecord>({.name = "Game"}),
        row<&ProjectRecord::isPixelArt, ProjectRecord>({.name = "PixelArt"}),
    };
    return table;
}

ElementClass readClass(RecordReader& reader, pugi::xml_node node) {
    ElementClass type;
    reader.readAttributes(node, type);
    reader.readChildren(
        node, type.markup,
        [&](pugi::xml_node child, std::string_view tag, std::vector<std::string>& /*before*/) {
            if (tag != "Property") {
                return false;
            }
            auto& [property, choices] = type.fields.emplace_back();
            property =
                makeCustomProperty(static_cast<CustomType>(RecordReader::typeOf(child, customTypeNames)));
            reader.readAttributes(child, property);
            for (const auto& [name, value] : property.markup.attributes) {
                choices = equalsIgnoringCase(name, "Choices") ? splitChoices(value) : choices;
            }
            return true;
        });
    return type;
}

InputAction readAction(RecordReader& reader, pugi::xml_node node) {
    InputAction action;
    reader.readAttributes(node, action);
    for (const std::string& key : action.keyList()) {
        if (const Result<> known = checkKeyName(key); !known) {
            reader.error(action.markup.line, known.error(), "Keys");
        }
    }
    return action;
}

std::string writeActions(const InputActions& actions) {
    std::string xml;
    for (const InputAction& action : actions) {
        xml += "  <Action";
        appendAttributes(xml, action);
        xml += "/>\n";
    }
    return xml;
}

std::string writeClasses(const Classes& classes) {
    std::string xml;
    for (const ElementClass& type : classes) {
        xml += "  <Class";
        appendAttributes(xml, type);
        xml += ">\n";
        for (const auto& [property, choices] : type.fields) {
            xml += "    <Property";
            appendAttributes(xml, property);
            if (!choices.empty()) {
                appendAttribute(xml, "Choices", joinChoices(choices));
            }
            xml += "/>\n";
        }
        xml += "  </Class>\n";
    }
    return xml;
}

} // namespace

tl::expected<ProjectFile, Problem> readProjectFile(std::string_view bytes) {
    const XmlSource source(bytes);
    if (source.problem()) {
        return tl::unexpected(*source.problem());
    }
    if (!equalsIgnoringCase(source.root().name(), "Project")) {
        return tl::unexpected(Problem{.line = source.lineOf(source.root()),
                                      .path = source.root().name(),
                                      .message = "the root of a project file must be Project"});
    }
    constexpr std::array<std::string_view, 6> tags{"Project", "Include",  "Exclude",
                                                   "Class",   "Property", InputAction::tag};
    Problems problems;
    ProjectRecord record;
    RecordReader reader(source, tags, problems, "Project");
    reader.readAttributes(source.root(), record);
    reader.readChildren(
        source.root(), record.markup,
        [&](pugi::xml_node child, std::string_view tag, std::vector<std::string>& /*before*/) {
            const bool isListed = tag == "Include" || tag == "Exclude";
            if (isListed) {
                reader.readAttributes(child,
                                      (tag == "Include" ? record.includes : record.excludes).emplace_back());
            } else if (tag == "Class") {
                record.classes.push_back(readClass(reader, child));
            } else if (tag == InputAction::tag) {
                record.actions.push_back(readAction(reader, child));
            }
            return isListed || tag == "Class" || tag == InputAction::tag;
        });
    if (!problems.empty()) {
        return tl::unexpected(problems.front());
    }
    return ProjectFile{record.name,    record.start,    record.isGame,     record.includes,
                       record.classes, record.excludes, record.isPixelArt, record.actions};
}

std::string writeProjectFile(const ProjectFile& project) {
    const ProjectRecord record{project};
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Project";
    appendAttributes(xml, record);
    if (project.includes.empty() && project.excludes.empty() && project.classes.empty() &&
        project.actions.empty()) {
        return xml + "/>\n";
    }
    xml += ">\n";
    for (const auto& [tag, paths] :
         {std::pair("Include", &project.includes), std::pair("Exclude", &project.excludes)}) {
        for (const ListedPath& listed : *paths) {
            xml += fmt::format("  <{}", tag);
            appendAttributes(xml, listed);
            xml += "/>\n";
        }
    }
    return xml + writeActions(project.actions) + writeClasses(project.classes) + "</Project>\n";
}

std::string withClasses(std::string_view bytes, const Classes& classes) {
    return withRootChanged(bytes, [&](pugi::xml_node root) {
        removeChildren(root, [](pugi::xml_node child) { return equalsIgnoringCase(child.name(), "Class"); });
        const std::string added = writeClasses(classes);
        root.append_buffer(added.data(), added.size());
    });
}

std::string withActions(std::string_view bytes, const InputActions& actions) {
    return withRootChanged(bytes, [&](pugi::xml_node root) {
        removeChildren(
            root, [](pugi::xml_node child) { return equalsIgnoringCase(child.name(), InputAction::tag); });
        const std::string added = writeActions(actions);
        root.append_buffer(added.data(), added.size());
    });
}

std::string withPixelArt(std::string_view bytes, bool isPixelArt) {
    return withRootChanged(bytes, [&](pugi::xml_node root) {
        root.remove_attribute(root.find_attribute(
            [](pugi::xml_attribute each) { return equalsIgnoringCase(each.name(), "PixelArt"); }));
        if (isPixelArt) {
            root.append_attribute("PixelArt") = true;
        }
    });
}

} // namespace orb
