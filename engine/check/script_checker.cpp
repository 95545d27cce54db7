#include "engine/check/script_checker.h"

#include "engine/check/unknown_names.h"
#include "engine/model/values/conflict_marks.h"
#include "engine/model/values/text.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/scripts.h"
#include "engine/script/syntax.h"

namespace orb {

void checkEvents(const Report& report, const Element& element, const Assets& assets) {
    std::set<EventKind> seen;
    for (std::size_t i = 0; i < element.events.size(); ++i) {
        const Event& event = element.events[i];
        Report own = report.child("Event", i, event.markup.line);
        reportUnknownNames(own, "Event", event);
        if (!receives(element.kind(), event.kind)) {
            own.add(Severity::Error,
                    fmt::format("a {} gets no {}", nameOf(element.kind()), nameOf(event.kind)), "/@Name");
        } else if (!seen.insert(event.kind).second) {
            own.add(Severity::Error, fmt::format("an earlier Event is also {}", nameOf(event.kind)),
                    "/@Name");
        }
        if (const std::size_t mark = event.code.find(scriptConflictMark); mark != std::string::npos) {
            const auto lines =
                static_cast<int>(std::ranges::count(std::string_view(event.code).substr(0, mark), '\n'));
            report.child("Event", i, event.codeLine > 0 ? event.codeLine + lines : 0)
                .add(Severity::Warning,
                     fmt::format("{}: a merge left both versions here; keep one, and delete the marks",
                                 nameOf(event.kind)));
        }
        if (!event.file.empty()) {
            if (const Result<Asset> found = findScript(assets, event.file); !found) {
                own.add(assets.find(event.file) ? Severity::Error : Severity::Warning, found.error(),
                        "/@File");
            }
            if (!trimmed(event.code).empty()) {
                own.add(Severity::Warning, "it has a File, so its text does not run");
            }
        } else if (const std::optional<SyntaxError> error = findSyntaxError(chunkOf(event))) {
            own.line = event.codeLine > 0 ? event.codeLine + error->line - 1 : 0;
            own.add(Severity::Error, fmt::format("{}: {}", nameOf(event.kind), error->message));
        }
    }
}

Problems checkScriptFiles(const std::vector<Script>& scripts, const Assets& assets) {
    Problems problems;
    for (const Script& script : scripts) {
        const bool isBehaviour =
            fs::path(script.path).parent_path() == behaviourFolder; // Its declaration has been read.
        if (script.path.empty() || isBehaviour) {
            continue;
        }
        const fs::path file = assets.find(script.path).value_or(Asset{}).file;
        const Result<std::string> source = readFile(file);
        if (const std::optional<SyntaxError> error =
                source ? findSyntaxError(*source) : SyntaxError{0, source.error()}) {
            problems.push_back({.line = error->line, .message = error->message, .file = file.string()});
        }
    }
    return problems;
}

} // namespace orb
