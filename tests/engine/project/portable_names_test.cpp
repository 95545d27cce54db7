#include "engine/project/portable_names.h"
#include "tests/support/worlds.h"

namespace orb::test {

TEST_CASE("A name that Windows cannot hold gets a warning that says why") {
    const auto [name, reason] = GENERATE(table<std::string, std::string>({
        {"what?.png", "it has a ?"},
        {"a\tb.png", "control character"},
        {"art.", "ends in a dot"},
        {"Aux.world.xml", "a device"},
        {"com1", "a device"},
        {"hero.PNG", "letter case from \"Hero.png\""},
    }));
    const Problems warnings =
        checkPortability({"a/Hero.png", "a/auxiliary.png", "a/vallée 谷.png", "b/hero.png", "a/" + name});
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].file == "a/" + name);
    CHECK_THAT(warnings[0].message, Catch::Contains(reason));
}

} // namespace orb::test
