#include "app/console.h"
#include "engine/xml/query.h"

namespace orb {

ExitStatus runQuery(const Arguments& arguments) {
    const NamedWorld named = readNamed(arguments.file);
    printProblems(named);
    if (!named.world) {
        return Failed;
    }
    const Result<std::vector<std::string>> lines = query(*named.world, arguments.xpath);
    if (!lines) {
        return fail("orbsmith", lines.error());
    }
    std::string text;
    for (const std::string& line : *lines) {
        text += line + '\n';
    }
    return deliver({}, text);
}

} // namespace orb
