#include "engine/xml/registry_file.h"

#include "engine/model/elements/table_row.h"
#include "engine/xml/escape.h"
#include "engine/xml/record_reader.h"
#include "engine/xml/root_change.h"

namespace orb {

const Table<ShaderRecord>& tableOf(const ShaderRecord& /*shader*/) {
    static const Table<ShaderRecord> table{
        row<&ShaderRecord::name, ShaderRecord>({.name = "Name", .spelling = ValueKind::Key}),
        row<&ShaderRecord::file, ShaderRecord>({.name = "File", .spelling = ValueKind::Path}),
        row<&ShaderRecord::help, ShaderRecord>({.name = "Help"}),
    };
    return table;
}

const Table<FontRecord>& tableOf(const FontRecord& /*font*/) {
    static const Table<FontRecord> table{
        row<&FontRecord::name, FontRecord>({.name = "Name", .spelling = ValueKind::Key}),
        row<&FontRecord::family, FontRecord>({.name = "Family", .spelling = ValueKind::Key}),
        row<&FontRecord::file, FontRecord>({.name = "File", .spelling = ValueKind::Path}),
        row<&FontRecord::size, FontRecord>({.name = "Size", .range = {1, 1000}, .saving = Saving::Always}),
        row<&FontRecord::bold, FontRecord>({.name = "Bold"}),
        row<&FontRecord::italic, FontRecord>({.name = "Italic"}),
    };
    return table;
}

namespace {

template <class Record>
std::vector<Record> readRegistry(std::string_view bytes, std::string_view tag, Problems& problems) {
    const XmlSource source(bytes);
    Problems found;
    std::vector<Record> records;
    const std::array tags{tag};
    if (source.problem()) {
        found.push_back(*source.problem());
    } else {
        RecordReader reader(source, tags, found, source.root().name());
        Markup rest;
        reader.readChildren(
            source.root(), rest,
            [&](pugi::xml_node node, std::string_view /*tag*/, std::vector<std::string>& /*comments*/) {
                const std::size_t before = found.size();
                Record record;
                reader.readAttributes(node, record);
                if (record.name.empty()) {
                    reader.error(record.markup.line, "it is required", "Name");
                } else if (std::ranges::find(records, record.name, &Record::name) != records.end()) {
                    reader.error(record.markup.line, fmt::format("an earlier {} has this name", tag), "Name");
                }
                if (found.size() == before) {
                    records.push_back(record);
                }
                for (const ForeignAttribute& unknown : record.markup.attributes) {
                    reader.error(record.markup.line, fmt::format("a {} has no {}", tag, unknown.name),
                                 unknown.name);
                }
                return true;
            });
        for (const ForeignNode& node : rest.nodes) {
            reader.error(node.line, fmt::format("only {} elements belong here", tag));
        }
    }
    for (Problem& problem : found) {
        problem.severity = Severity::Warning;
        problems.push_back(std::move(problem));
    }
    return records;
}

template <class Record>
std::string writeEntries(const std::vector<Record>& records, std::string_view tag) {
    std::string xml;
    for (const Record& record : records) {
        xml += fmt::format("  <{}", tag);
        appendAttributes(xml, record);
        xml += "/>\n";
    }
    return xml;
}

template <class Record>
std::string writeRegistry(const std::vector<Record>& records, std::string_view tag) {
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{0}s>\n{1}</{0}s>\n", tag,
                       writeEntries(records, tag));
}

std::optional<std::string> withAppended(std::string_view bytes, const std::string& entries) {
    if (XmlSource(bytes).problem()) {
        return std::nullopt;
    }
    return withRootChanged(bytes,
                           [&](pugi::xml_node root) { root.append_buffer(entries.data(), entries.size()); });
}

} // namespace

std::vector<ShaderRecord> readShaderRegistry(std::string_view bytes, Problems& problems) {
    return readRegistry<ShaderRecord>(bytes, "Shader", problems);
}

std::vector<FontRecord> readFontRegistry(std::string_view bytes, Problems& problems) {
    return readRegistry<FontRecord>(bytes, "Font", problems);
}

std::string writeRegistryOf(const std::vector<ShaderRecord>& shaders) {
    return writeRegistry(shaders, "Shader");
}

std::string writeRegistryOf(const std::vector<FontRecord>& fonts) {
    return writeRegistry(fonts, "Font");
}

std::optional<std::string> withEntries(std::string_view bytes, const std::vector<ShaderRecord>& added) {
    return withAppended(bytes, writeEntries(added, "Shader"));
}

std::optional<std::string> withEntries(std::string_view bytes, const std::vector<FontRecord>& added) {
    return withAppended(bytes, writeEntries(added, "Font"));
}

} // namespace orb
