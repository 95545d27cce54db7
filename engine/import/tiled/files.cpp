#include "engine/import/tiled/files.h"

#include "engine/import/common/json.h"
#include "engine/import/tiled/json_to_xml.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

#include <charconv>

namespace orb::importing {

namespace {

[[noreturn]] void refuseAt(const Tag::File& file, std::ptrdiff_t offset, std::string_view reason) {
    const auto line =
        1 + std::count(file.bytes.begin(),
                       file.bytes.begin() + std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(file.bytes)),
                       '\n');
    refuse("{}line {}: {}", file.name.empty() ? "" : file.name + ", ", line, writable(std::string(reason)));
}

Tag rootOf(Tag::File& file, std::string_view wanted) {
    const std::size_t start = file.bytes.find_first_of("<{");
    if (file.document.document_element().empty() && start != std::string::npos && file.bytes[start] == '{') {
        appendAsXml(file.document, wanted, parseJson(std::exchange(file.bytes, {}), file.name));
    } else if (file.document.document_element().empty()) {
        if (const pugi::xml_parse_result parsed =
                file.document.load_buffer(file.bytes.data(), file.bytes.size());
            !parsed) {
            refuseAt(file, parsed.offset,
                     fmt::format("this XML is broken or cut short: {}", parsed.description()));
        }
    }
    const Tag root(&file, file.document.document_element());
    if (root.name() != wanted) {
        root.refuseFor(fmt::format("this is not a Tiled {}: its root is {}", wanted, inQuotes(root.name())));
    }
    return root;
}

} // namespace

std::vector<Tag> Tag::children(std::string_view name) const {
    std::vector<Tag> all;
    for (const pugi::xml_node each : node_.children()) {
        if (each.type() == pugi::node_element && (name.empty() || each.name() == name)) {
            all.emplace_back(file_, each);
        }
    }
    return all;
}

double Tag::number(const char* attribute, double absent) const {
    constexpr double largest = 1e15;
    const double value = has(attribute) ? parseNumber(trimmed(text(attribute))).value_or(infinity) : absent;
    if (std::abs(value) > largest) {
        refuseFor(fmt::format("{}: {} is not a number", attribute, inQuotes(text(attribute))));
    }
    return value;
}

int Tag::integer(const char* attribute, int absent, int least) const {
    constexpr int most = 1'000'000'000;
    const double value = number(attribute, absent);
    if (value < least || value > most) {
        refuseFor(fmt::format("{} must be from {} to {}", attribute, least, most));
    }
    return static_cast<int>(value);
}

std::uint32_t Tag::gid(const char* attribute) const {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(number(attribute)));
}

bool Tag::flag(const char* attribute, bool absent) const {
    return has(attribute) ? text(attribute) == "1" || equalsIgnoringCase(text(attribute), "true") : absent;
}

Color Tag::color(const char* attribute, Color absent) const {
    const std::string given = text(attribute);
    const std::string_view digits = std::string_view(given).substr(given.starts_with('#') ? 1 : 0);
    if (digits.empty()) {
        return absent;
    }
    std::uint32_t bits = 0;
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.begin(), digits.end(), bits, 16).ptr != digits.end()) {
        refuseFor(fmt::format("{}: {} is not a colour", attribute, inQuotes(given)));
    }
    const auto part = [&](unsigned shift) { return neat((bits >> shift & 0xFFU) / 255.0); };
    return {part(16), part(8), part(0), digits.size() == 8 ? part(24) : 1};
}

void Tag::refuseFor(std::string_view reason) const {
    if (!file_->bytes.empty()) {
        refuseAt(*file_, node_.offset_debug(), reason);
    }
    // JSON has no lines by now, so the place is told by the names round it.
    std::string place = file_->name.empty() ? "" : file_->name + ", ";
    const std::size_t start = place.size();
    for (pugi::xml_node node = node_; node.type() == pugi::node_element; node = node.parent()) {
        const std::string name = node.attribute("name").as_string(node.attribute("id").value());
        place.insert(start, fmt::format("{}{}{}", node.name(), name.empty() ? "" : ' ' + inQuotes(name),
                                        node == node_ ? "" : ", "));
    }
    refuse("{}", writable(fmt::format("{}: {}", place, reason)));
}

std::string classOf(const Tag& tag) {
    return tag.text(tag.has("class") ? "class" : "type");
}

Tag TiledFiles::take(const std::string& bytes, const fs::path& file, const std::string& name,
                     std::string_view root) {
    const auto [known, isNew] = files_.try_emplace(file);
    if (isNew) {
        known->second.name = name;
        known->second.folder = file.parent_path();
        known->second.bytes = bytes;
    }
    return rootOf(known->second, root);
}

Tag TiledFiles::open(const Tag& referrer, const char* attribute, std::string_view root) {
    std::string name = referrer.text(attribute);
    std::ranges::replace(name, '\\', '/');
    const fs::path path =
        findIgnoringCase(referrer.folder(), name).value_or(referrer.folder() / name).lexically_normal();
    const Result<std::string> bytes = files_.contains(path) ? "" : readFile(path);
    if (!bytes) {
        referrer.refuseFor(fmt::format("the {} {}: {}", root, inQuotes(name), bytes.error()));
    }
    return take(*bytes, path, name, root);
}

} // namespace orb::importing
