#include "engine/xml/project_file.h"

#include "engine/model/table_row.h"
#include "engine/xml/escape.h"
#include "engine/xml/record_reader.h"

namespace orb {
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
    constexpr std::array<std::string_view, 1> tags{"Project"};
    Problems problems;
    ProjectRecord record;
    RecordReader(source, tags, problems, "Project").readAttributes(source.root(), record);
    if (!problems.empty()) {
        return tl::unexpected(problems.front());
    }
    return ProjectFile{record.name, record.start, record.isGame};
}

std::string writeProjectFile(const ProjectFile& project) {
    const ProjectRecord record{project};
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Project";
    appendAttributes(xml, record);
    return xml + "/>\n";
}

} // namespace orb
