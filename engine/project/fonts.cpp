#include "engine/project/fonts.h"

#include "engine/model/values/text.h"

#include <fontconfig/fontconfig.h>

namespace orb {

namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

std::vector<std::string> textsOf(const Pattern& pattern, const char* key) {
    std::vector<std::string> texts;
    for (FcChar8* text = nullptr;
         FcPatternGetString(pattern.get(), key, static_cast<int>(texts.size()), &text) == FcResultMatch;) {
        texts.emplace_back(reinterpret_cast<const char*>(text));
    }
    return texts;
}

Pattern bestMatch(const std::string& family, const FontRecord& font) {
    const Pattern wanted(FcPatternCreate(), FcPatternDestroy);
    // These are the families that the renderer tries, in its order.
    for (const char* each : {family.c_str(), usualFamily}) {
        FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(each));
    }
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, font.bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddInteger(wanted.get(), FC_SLANT, font.italic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    return {FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy};
}

} // namespace

std::optional<InstalledFont> findInstalledFont(const FontRecord& font) {
    const std::string family = font.family.empty() ? usualFamily : font.family;
    const Pattern match = bestMatch(family, font);
    const std::vector<std::string> files = match ? textsOf(match, FC_FILE) : std::vector<std::string>();
    const std::vector<std::string> families = match ? textsOf(match, FC_FAMILY) : std::vector<std::string>();
    if (files.empty() || families.empty()) {
        return std::nullopt;
    }
    const bool isExact = std::ranges::any_of(
        families, [&](const std::string& each) { return equalsIgnoringCase(each, family); });
    return InstalledFont{files.front(), families.front(), !isExact};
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
