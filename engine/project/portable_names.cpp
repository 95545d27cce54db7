#include "engine/project/portable_names.h"

#include "engine/model/values/text.h"

#include <boost/algorithm/string/case_conv.hpp>

namespace orb {

namespace {

/// Blank if Windows can hold the name.
std::string whyNotPortable(const std::string& name) {
    if (const auto letter = std::ranges::find_if_not(name, isPortableLetter); letter != name.end()) {
        return *letter > ' ' && *letter <= '~' ? fmt::format("it has a {}", *letter)
                                               : "it has a control character";
    }
    if (name.ends_with('.') || name.ends_with(' ')) {
        return "it ends in a dot or a space";
    }
    return isDeviceName(name) ? "it is the name of a device" : "";
}

} // namespace

bool isDeviceName(std::string_view name) {
    const std::string_view stem = trimmed(name.substr(0, name.find('.')));
    const auto is = [](std::string_view given, std::initializer_list<std::string_view> names) {
        return std::ranges::any_of(names,
                                   [&](std::string_view each) { return equalsIgnoringCase(given, each); });
    };
    return is(stem, {"CON", "PRN", "AUX", "NUL"}) ||
           (stem.size() == 4 && is(stem.substr(0, 3), {"COM", "LPT"}) && stem[3] >= '0' && stem[3] <= '9');
}

bool isPortableLetter(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= ' ' && byte != 0x7F &&
           std::string_view(R"(<>:"/\|?*)").find(letter) == std::string_view::npos;
}

Problems checkPortability(const std::vector<fs::path>& files) {
    Problems warnings;
    std::map<std::pair<fs::path, std::string>, std::string> namesSeen;
    for (const fs::path& file : files) {
        const std::string name = file.filename().string();
        const auto [twin, isFirst] = namesSeen.try_emplace(
            {file.parent_path(), boost::to_lower_copy(name, std::locale::classic())}, name);
        const std::string why =
            isFirst ? whyNotPortable(name) : "it differs only in letter case from " + inQuotes(twin->second);
        if (!why.empty()) {
            warnings.push_back({.severity = Severity::Warning,
                                .message = "Windows cannot hold this name: " + why + ". Rename it",
                                .file = file.string()});
        }
    }
    return warnings;
}

} // namespace orb
