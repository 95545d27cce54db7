#include "engine/platform/windows/system.h"

#include <array>

namespace orb {

std::string lastErrorText() {
    const DWORD error = ::GetLastError();
    if (isLock(error)) {
        return "another program has it open";
    }
    if (error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND) {
        return std::generic_category().message(ENOENT);
    }
    std::array<wchar_t, 512> reason{};
    ::FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                         FORMAT_MESSAGE_MAX_WIDTH_MASK,
                     nullptr, error, 0, reason.data(), reason.size(), nullptr);
    const std::string text = fs::path(reason.data()).string();
    return text.substr(0, text.find_last_not_of(". ") + 1);
}

} // namespace orb
