// These read the sources, and hold them to the rules in docs/architecture.md.
#include "engine/platform/files.h"
#include "tests/support/catch.h"

#include <fmt/ranges.h>

#include <map>
#include <ranges>
#include <set>
#include <sstream>

namespace orb::test {

namespace {

/// The text of each source of the product, by its path from the top folder.
const std::map<fs::path, std::string>& productSources() {
    static const auto sources = [] {
        std::map<fs::path, std::string> all;
        for (const char* top : {"app", "editor", "engine"}) {
            for (const fs::path& file :
                 fs::recursive_directory_iterator(fs::path(ORBSMITH_SOURCE_DIR) / top)) {
                if (file.extension() == ".h" || file.extension() == ".cpp") {
                    all[file.lexically_relative(ORBSMITH_SOURCE_DIR)] = *readFile(file);
                }
            }
        }
        return all;
    }();
    return sources;
}

std::vector<std::string> includesOf(const std::string& source) {
    constexpr std::string_view directive = "#include ";
    std::vector<std::string> headers;
    std::istringstream lines(source);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(directive)) {
            const std::size_t start = directive.size() + 1;
            headers.push_back(line.substr(start, line.find_first_of("\">", start) - start));
        }
    }
    return headers;
}

using FolderUses = std::map<std::string, std::set<std::string>>;

/// What is left when the folders that use no other are taken away, again and again: the cycles, and their
/// users.
FolderUses cyclesIn(FolderUses uses) {
    while (std::erase_if(uses, [&](const auto& folder) {
               return std::ranges::none_of(folder.second,
                                           [&](const std::string& used) { return uses.contains(used); });
           }) > 0) {
    }
    return uses;
}

} // namespace

TEST_CASE("No folder includes one that leads back to it") {
    FolderUses uses;
    for (const auto& [file, source] : productSources()) {
        for (const fs::path header : includesOf(source)) {
            if (productSources().contains(header) && header.parent_path() != file.parent_path()) {
                uses[file.parent_path().generic_string()].insert(header.parent_path().generic_string());
            }
        }
    }
    CHECK(fmt::format("{}", cyclesIn(uses)) == "{}");
    uses["engine/base"].insert("app");
    CHECK(cyclesIn(uses).contains("app"));
}

TEST_CASE("Only the platform layer and the GL context include a header of the operating system") {
    const std::set<std::string> system{"dlfcn.h",   "fcntl.h",  "iconv.h",  "link.h",
                                       "pthread.h", "unistd.h", "windows.h"};
    for (const auto& [file, source] : productSources()) {
        for (const std::string& header : includesOf(source)) {
            if (system.contains(header) || header.starts_with("sys/")) {
                CAPTURE(file, header);
                CHECK((file.generic_string().starts_with("engine/platform/") ||
                       file.filename() == "gl_context.cpp"));
            }
        }
    }
}

// MinGW frees a thread's variables before it runs their destructors.
TEST_CASE("Only plain pointers are thread_local") {
    for (const auto& [file, source] : productSources()) {
        for (std::size_t at = source.find("thread_local "); at != std::string::npos;
             at = source.find("thread_local ", at + 1)) {
            CAPTURE(file);
            CHECK_THAT(source.substr(at, source.find('\n', at) - at),
                       Catch::Matches(R"(thread_local \w+\* .*)"));
        }
    }
}

TEST_CASE("The editor starts no event loop but the top one") {
    for (const auto& [file, source] : productSources()) {
        for (const char* call :
             {".exec(", "->exec(", "QEventLoop", "processEvents", "QFileDialog::get", "QInputDialog",
              "QMessageBox::about", "QMessageBox::question", "QMessageBox::warning"}) {
            CAPTURE(file, call);
            CHECK((!file.generic_string().starts_with("editor/") || source.find(call) == std::string::npos));
        }
    }
}

} // namespace orb::test
