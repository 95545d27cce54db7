#include "engine/xml/registry_file.h"

#include "engine/model/table_row.h"
#include "engine/xml/encoding.h"
#include "engine/xml/escape.h"
#include "engine/xml/record_reader.h"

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
std::vector<Record> readRegistry(std::string bytes, std::string_view tag, Problems& problems) {
    const XmlSource source(std::move(bytes));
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
std::string writeRegistry(const std::vector<Record>& records, std::string_view tag) {
    std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<{}s>\n", tag);
    for (const Record& record : records) {
        xml += fmt::format("  <{}", tag);
        appendAttributes(xml, record);
        xml += "/>\n";
    }
    return xml + fmt::format("</{}s>\n", tag);
}

} // namespace

std::vector<ShaderRecord> readShaderRegistry(std::string bytes, Problems& problems) {
    return readRegistry<ShaderRecord>(std::move(bytes), "Shader", problems);
}

std::vector<FontRecord> readFontRegistry(std::string bytes, Problems& problems) {
    return readRegistry<FontRecord>(std::move(bytes), "Font", problems);
}

std::string writeRegistryOf(const std::vector<ShaderRecord>& shaders) {
    return writeRegistry(shaders, "Shader");
}

std::string writeRegistryOf(const std::vector<FontRecord>& fonts) {
    return writeRegistry(fonts, "Font");
}

std::string withAttributesMapped(const std::string& bytes, std::string_view name,
                                 const std::function<std::string(const std::string&)>& map) {
    const std::string xml = decodeToUtf8(bytes).value_or("");
    std::string scratch = xml;
    pugi::xml_document document;
    if (!document.load_buffer_inplace(scratch.data(), scratch.size(), pugi::parse_default,
                                      pugi::encoding_utf8)) {
        return bytes;
    }
    std::string result;
    std::size_t copied = 0;
    for (const pugi::xpath_node& found : document.select_nodes("//@*")) {
        const pugi::xml_attribute attribute = found.attribute();
        if (!equalsIgnoringCase(attribute.name(), name)) {
            continue;
        }
        std::string old(trimmed(attribute.value()));
        std::ranges::replace(old, '\\', '/');
        if (const std::string mapped = map(old); mapped != old) {
            // Parsed in place, so a name's address tells where it is in the text.
            const auto start = static_cast<std::size_t>(attribute.name() - scratch.data());
            const std::size_t quote = xml.find_first_of("\"'", start);
            std::string replacement;
            appendAttribute(replacement, attribute.name(), mapped);
            result.append(xml, copied, start - copied).append(trimmed(replacement));
            copied = xml.find(xml[quote], quote + 1) + 1;
        }
    }
    if (copied == 0) {
        return bytes;
    }
    result.append(xml, copied);
    if (!bytes.ends_with(xml) && result.starts_with("<?xml")) {
        result.erase(0, result.find("?>") + 2); // It named another encoding.
    }
    return result;
}

} // namespace orb
