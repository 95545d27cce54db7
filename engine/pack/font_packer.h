#pragma once

#include "engine/text/font_book.h"

namespace orb {

/// Finds out which of the system's fonts a game's text falls back on, since a player's machine may lack them.
class FontPacker {
public:
    struct SystemFont {
        fs::path source; ///< Blank for a font that comes with Orbsmith.
        fs::path path;   ///< In the Game version.
        std::string bytes;
    };

    explicit FontPacker(const Assets& assets) : fonts_(assets) {}

    /// Notes a Sprite's Text. `font` may be null.
    void addText(std::string_view text, const FontEntry* font);
    /// Notes text that a script could show in any font.
    void addScriptText(std::string_view text);
    /// Notes the strings of Lua code, and the characters that it gives by number.
    void addCode(std::string_view code);
    /// Notes that some script may set a Text.
    void expectScriptText();

    bool hasText() const { return showsScriptText_ || hasSpriteText_; }

    /// Notes a font that is shipped, and returns its file in a form that every player reads.
    std::string addFont(const FontRecord& font, std::string bytes);

    /// Call this last. A large font is cut down to the characters that have been noted.
    std::vector<SystemFont> systemFallbacks();

    /// The copyright and the licence of each font that is shipped.
    std::string notices() const;

private:
    FontBook fonts_;
    std::set<char32_t> spriteCharacters_;
    std::set<char32_t> scriptCharacters_;
    std::set<char32_t> lacking_; ///< The characters that a font which may have to show them lacks.
    std::vector<std::unique_ptr<Typeface>> shipped_;
    std::set<std::string> notices_;
    bool hasSpriteText_ = false;
    bool showsScriptText_ = false;
};

} // namespace orb
