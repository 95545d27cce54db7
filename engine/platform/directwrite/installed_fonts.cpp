#include "engine/platform/installed_fonts.h"

#include <dwrite.h>
#include <wrl/client.h>

#include <array>

/// Windows lacks the fonts of the built-in registry, so they come with the editor, and are preferred to the
/// system's. That way text has the same look as on Linux.
namespace orb {

namespace {

using Microsoft::WRL::ComPtr;

/// The first is the substitute for a missing family.
constexpr std::array fallbackFamilies{L"Segoe UI",  L"Segoe UI Emoji", L"Segoe UI Symbol", L"Microsoft YaHei",
                                      L"Yu Gothic", L"Malgun Gothic",  L"Nirmala UI"};

struct SystemFonts {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> collection; ///< Null if DirectWrite fails.
};

const SystemFonts& systemFonts() {
    // It is never destroyed, since DirectWrite may have been unloaded by then.
    static const SystemFonts& fonts = *[] {
        auto* made = new SystemFonts;
        if (SUCCEEDED(::DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                            &made->factory))) {
            made->factory->GetSystemFontCollection(&made->collection);
        }
        return made;
    }();
    return fonts;
}

/// Such as LiberationSans-BoldItalic.ttf.
std::optional<InstalledFont> shippedFont(const std::string& family, bool isBold, bool isItalic) {
    std::string name = family;
    std::erase(name, ' ');
    const fs::path file =
        shippedFontFolder() / fmt::format("{}-{}{}{}.ttf", name, isBold ? "Bold" : "",
                                          isItalic ? "Italic" : "", isBold || isItalic ? "" : "Regular");
    return isFile(file) && file.parent_path() == shippedFontFolder()
               ? std::optional(InstalledFont{file, {family}})
               : std::nullopt;
}

ComPtr<IDWriteFontFamily> familyAt(UINT32 index) {
    ComPtr<IDWriteFontFamily> family;
    systemFonts().collection->GetFontFamily(index, &family);
    return family;
}

ComPtr<IDWriteFontFamily> familyNamed(const wchar_t* name) {
    UINT32 index = 0;
    BOOL exists = FALSE;
    if (systemFonts().collection) {
        systemFonts().collection->FindFamilyName(name, &index, &exists);
    }
    return exists != FALSE ? familyAt(index) : nullptr;
}

ComPtr<IDWriteFontFace> faceOf(const ComPtr<IDWriteFontFamily>& family, bool isBold, bool isItalic) {
    ComPtr<IDWriteFont> font;
    ComPtr<IDWriteFontFace> face;
    if (family &&
        SUCCEEDED(family->GetFirstMatchingFont(
            isBold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
            isItalic ? DWRITE_FONT_STYLE_ITALIC : DWRITE_FONT_STYLE_NORMAL, &font))) {
        font->CreateFontFace(&face);
    }
    return face;
}

ComPtr<IDWriteFontFace> faceIn(const fs::path& path) {
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFace> face;
    IDWriteFactory* factory = systemFonts().factory.Get();
    if (factory != nullptr && SUCCEEDED(factory->CreateFontFileReference(path.c_str(), nullptr, &file))) {
        factory->CreateFontFace(DWRITE_FONT_FACE_TYPE_TRUETYPE, 1, file.GetAddressOf(), 0,
                                DWRITE_FONT_SIMULATIONS_NONE, &face);
    }
    return face;
}

/// Blank for a font that is in no file on this machine.
fs::path fileOf(IDWriteFontFace& face) {
    UINT32 count = 1;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    const void* key = nullptr;
    UINT32 keySize = 0;
    std::array<wchar_t, 1024> path{};
    if (SUCCEEDED(face.GetFiles(&count, &file)) && SUCCEEDED(file->GetReferenceKey(&key, &keySize)) &&
        SUCCEEDED(file->GetLoader(&loader)) && SUCCEEDED(loader.As(&local))) {
        local->GetFilePathFromKey(key, keySize, path.data(), path.size());
    }
    return path.data();
}

std::optional<InstalledFont> installedFontOf(IDWriteFontFamily& family, IDWriteFontFace& face, int rank) {
    InstalledFont font{fileOf(face), {}, rank};
    ComPtr<IDWriteLocalizedStrings> names;
    for (UINT32 i = 0, count = SUCCEEDED(family.GetFamilyNames(&names)) ? names->GetCount() : 0; i < count;
         ++i) {
        std::array<wchar_t, 256> name{};
        names->GetString(i, name.data(), name.size());
        font.families.push_back(fs::path(name.data()).string());
    }
    return font.file.empty() || font.families.empty() ? std::nullopt : std::optional(std::move(font));
}

bool hasTable(IDWriteFontFace& face, UINT32 tag) {
    const void* data = nullptr;
    UINT32 size = 0;
    void* context = nullptr;
    BOOL exists = FALSE;
    if (SUCCEEDED(face.TryGetFontTable(tag, &data, &size, &context, &exists)) && exists != FALSE) {
        face.ReleaseFontTable(context);
    }
    return exists != FALSE;
}

bool canDraw(const ComPtr<IDWriteFontFace>& face, UINT32 character, bool mustBeColored) {
    UINT16 glyph = 0;
    return face && SUCCEEDED(face->GetGlyphIndices(&character, 1, &glyph)) && glyph != 0 &&
           (!mustBeColored || hasTable(*face.Get(), DWRITE_MAKE_OPENTYPE_TAG('C', 'O', 'L', 'R')) ||
            hasTable(*face.Get(), DWRITE_MAKE_OPENTYPE_TAG('C', 'B', 'D', 'T')));
}

struct Fallback {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFontFace> face;
};

/// The usual families, and then every family.
std::vector<Fallback> fallbacksInOrder() {
    std::vector<Fallback> fallbacks;
    const auto add = [&](const ComPtr<IDWriteFontFamily>& family) {
        fallbacks.push_back({family, faceOf(family, false, false)});
    };
    for (const wchar_t* name : fallbackFamilies) {
        add(familyNamed(name));
    }
    for (UINT32 i = 0; systemFonts().collection && i < systemFonts().collection->GetFontFamilyCount(); ++i) {
        add(familyAt(i));
    }
    return fallbacks;
}

} // namespace

std::optional<InstalledFont> matchInstalledFont(std::span<const std::string> families, bool isBold,
                                                bool isItalic) {
    const auto systemFont = [&](const wchar_t* name) {
        const ComPtr<IDWriteFontFamily> family = familyNamed(name);
        const ComPtr<IDWriteFontFace> face = faceOf(family, isBold, isItalic);
        return face ? installedFontOf(*family.Get(), *face.Get(), 0) : std::nullopt;
    };
    for (const std::string& family : families) {
        std::optional<InstalledFont> font = shippedFont(family, isBold, isItalic);
        font = font ? font : systemFont(fs::path(family).c_str());
        if (font) {
            return font;
        }
    }
    return systemFont(fallbackFamilies.front());
}

std::optional<InstalledFont> installedFontWith(char32_t character, bool mustBeColored) {
    if (std::optional<InstalledFont> usual = shippedFont("Liberation Sans", false, false);
        usual && canDraw(faceIn(usual->file), character, mustBeColored)) {
        return usual;
    }
    static const auto& fallbacks = *new std::vector(fallbacksInOrder());
    for (int rank = 1; const Fallback& fallback : fallbacks) {
        if (canDraw(fallback.face, character, mustBeColored)) {
            return installedFontOf(*fallback.family.Get(), *fallback.face.Get(), rank);
        }
        ++rank;
    }
    return std::nullopt;
}

} // namespace orb
