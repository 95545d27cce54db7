#include "engine/xml/project_file.h"

#include "engine/model/table_row.h"
#include "engine/xml/escape.h"
#include "engine/xml/record_reader.h"

namespace orb {
const Table<Include>& tableOf(const Include& /*include*/) {
    static const Table<Include> table{row<&Include::path, Include>(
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
    };
    return table;
}

} // namespace

tl::expected<ProjectFile, Problem> readProjectFile(std::string bytes) {
    const XmlSource source(std::move(bytes));
    if (source.problem()) {
        return tl::unexpected(*source.problem());
    }
    if (!equalsIgnoringCase(source.root().name(), "Project")) {
        return tl::unexpected(Problem{.line = source.lineOf(source.root()),
                                      .path = source.root().name(),
                                      .message = "the root of a project file must be Project"});
    }
    constexpr std::array<std::string_view, 2> tags{"Project", "Include"};
    Problems problems;
    ProjectRecord record;
    RecordReader reader(source, tags, problems, "Project");
    reader.readAttributes(source.root(), record);
    reader.readChildren(
        source.root(), record.markup,
        [&](pugi::xml_node child, std::string_view tag, std::vector<std::string>& /*before*/) {
            if (tag == "Include") {
                reader.readAttributes(child, record.includes.emplace_back());
            }
            return tag == "Include";
        });
    if (!problems.empty()) {
        return tl::unexpected(problems.front());
    }
    return ProjectFile{record.name, record.start, record.isGame, record.includes};
}

std::string writeProjectFile(const ProjectFile& project) {
    const ProjectRecord record{project};
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Project";
    appendAttributes(xml, record);
    if (project.includes.empty()) {
        return xml + "/>\n";
    }
    xml += ">\n";
    for (const Include& include : project.includes) {
        xml += "  <Include";
        appendAttributes(xml, include);
        xml += "/>\n";
    }
    return xml + "</Project>\n";
}

} // namespace orb
