#include "engine/project/fonts.h"

#include "engine/model/values/text.h"

namespace orb {

namespace {

std::string familyOf(const FontRecord& font) {
    return font.family.empty() ? usualFamily : font.family;
}

} // namespace

std::optional<InstalledFont> findInstalledFont(const FontRecord& font) {
    return matchInstalledFont(std::array<std::string, 2>{familyOf(font), usualFamily}, font.bold,
                              font.italic);
}

bool isSubstitute(const InstalledFont& installed, const FontRecord& font) {
    return std::ranges::none_of(installed.families, [&](const std::string& each) {
        return equalsIgnoringCase(each, familyOf(font));
    });
}

std::vector<fs::path> fallbackFontsOf(const Assets& assets) {
    std::vector<fs::path> files;
    for (const std::string_view folder : {fallbackFontFolder, systemFontFolder}) {
        std::map<std::string, fs::path> byName;
        std::error_code error;
        for (fs::directory_iterator each(assets.root.empty() ? fs::path() : assets.root / folder, error);
             each != fs::directory_iterator(); each.increment(error)) {
            if (isFile(each->path())) {
                byName.emplace(each->path().filename().string(), each->path());
            }
        }
        std::ranges::copy(std::views::values(byName), std::back_inserter(files));
    }
    return files;
}

bool isFont(std::string_view bytes) {
    using namespace std::string_view_literals;
    // Text can start with the same four letters, but a count of tables, or a version, then follows with a
    // zero.
    return bytes.size() > 12 && bytes.substr(4, 8).find('\0') != std::string_view::npos &&
           std::ranges::any_of(std::array{"\0\1\0\0"sv, "OTTO"sv, "true"sv, "ttcf"sv, "wOFF"sv, "wOF2"sv},
                               [&](std::string_view start) { return bytes.starts_with(start); });
}

} // namespace orb
