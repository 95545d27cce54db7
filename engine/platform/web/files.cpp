#include "engine/platform/files.h"

#include <emscripten.h>

#include <fstream>

// Returns the text of an Area's file in memory from malloc, or null. The page fetches Areas as they are
// needed.
// clang-format off
EM_JS_DEPS(streaming, "$stringToNewUTF8,$UTF8ToString")
EM_JS(char*, orbsmithReadStreamedFile, (const char* path), {
    const text = Module["readStreamedFile"](UTF8ToString(path));
    return text === undefined ? 0 : stringToNewUTF8(text);
})
// clang-format on

// A game in a browser reads its files from memory, and writes none.
namespace orb {

fs::path workingFolder() {
    std::error_code ignored;
    return fs::current_path(ignored);
}

Result<std::string> readFile(const fs::path& file) {
    if (isFile(file)) {
        std::string bytes(static_cast<std::size_t>(fs::file_size(file)), '\0');
        std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
        return bytes;
    }
    const std::unique_ptr<char, void (*)(void*)> streamed(orbsmithReadStreamedFile(file.c_str()), std::free);
    return streamed ? Result<std::string>(streamed.get())
                    : failure("cannot read the file: it could not be loaded");
}

} // namespace orb
