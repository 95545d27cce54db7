#include "engine/xml/patch.h"
#include "engine/xml/world_reader.h"
#include "engine/xml/xpath_cost.h"
#include "tests/support/worlds.h"

namespace orb::test {

namespace {

std::string inUtf16(std::u16string_view text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(isBigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(isBigEndian ? unit : unit >> 8U);
    }
    return bytes;
}

} // namespace

TEST_CASE("A problem names the same line in every encoding") {
    const std::string latin = "<?xml version='1.0' encoding='ISO-8859-1'?>\n<World Name='" +
                              std::string(40, '\xE9') + "'>\n\n<Layer\nOpacity='x'/>\n\n\n</World>";
    const std::u16string wide =
        u"\uFEFF\r\n<World Name='谷谷谷谷谷谷谷谷😀😀😀😀éééé'>\n\n<Layer\nOpacity='x'/>\n\n\n</World>";
    for (const std::string& bytes :
         {latin, inUtf16(wide, false), inUtf16(wide, true),
          std::string("\xEF\xBB\xBF\n<World Name='谷'>\n\n<Layer\nOpacity='x'/>\n\n</World>")}) {
        const Reading reading = readWorld(bytes);
        REQUIRE(reading.problems.size() == 1);
        CHECK(reading.problems.front().line == 5);
    }
}

TEST_CASE("Text that XML cannot hold is refused on its line") {
    const char* name = GENERATE("a&#1;b", "a&#0;b", "a&#x0;b", "a&#xD800;b", "a\x01", "caf\xE9");
    CAPTURE(name);
    const Reading reading = readWorld(fmt::format("<World>\n<Layer Name='{}'/></World>", name));
    REQUIRE_FALSE(reading.world);
    CHECK(reading.problems.front().line == 2);
}

TEST_CASE("An ampersand that starts no entity stays as it was typed") {
    CHECK(worldFrom("<World Name='R&D &amp; &#233;&nbsp;'/>").settings.name == "R&D & é&nbsp;");
}

TEST_CASE("A patched file in UTF-16 comes back as UTF-8, and one that needs no patch is left alone") {
    const std::string bytes =
        inUtf16(u"\uFEFF<?xml version='1.0' encoding='UTF-16'?>\n<A File='é'>\n <!--c--></A>", false);
    const auto renaming = [](const std::string& name) {
        return [name](const XmlTag& tag) {
            tag.mapAttribute("File", [&](const std::string& /*old*/) { return name; });
        };
    };
    CHECK(patchXml(bytes, renaming("é")) == bytes);
    CHECK(patchXml(bytes, renaming("谷")) == "<A File=\"谷\">\n <!--c--></A>");
}

TEST_CASE("Only an XPath that is sure to be cheap counts as linear") {
    for (const char* cheap : {"//Sprite[@Name='Band']", "//*[@Name='a]/b' or @Mass > 10]/Shape",
                              "count(//Body)", ".//Shape[not(@Sensor='true')][1]", "//Body | //Joint"}) {
        CAPTURE(cheap);
        CHECK(isLinearXPath(cheap));
    }
    for (const char* doubtful : {"//*[//*]", "//*[count(/*/*) > 1]", "//Body[Shape/@Type='Circle']",
                                 "//*/following::*", "//*/@ID = //*/@Name", "//*[* != *]", "//*[string()]",
                                 "//*[. = 'a']", "//*/../*", "//*[@ID[@ID]]", "//*[@a orBody]"}) {
        CAPTURE(doubtful);
        CHECK_FALSE(isLinearXPath(doubtful));
    }
}

} // namespace orb::test
