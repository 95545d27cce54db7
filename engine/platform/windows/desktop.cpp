#include "engine/platform/desktop.h"

#include "engine/platform/windows/system.h"

#include <shellapi.h>

namespace orb {

bool moveToRecycleBin(const fs::path& path) {
    // It takes a list of whole paths, which ends in an empty one.
    const std::wstring list = fs::absolute(path).make_preferred().native() + L'\0';
    SHFILEOPSTRUCTW operation{.hwnd = ::GetActiveWindow(),
                              .wFunc = FO_DELETE,
                              .pFrom = list.c_str(),
                              .fFlags = FOF_ALLOWUNDO | FOF_NOCONFIRMATION | FOF_WANTNUKEWARNING |
                                        FOF_SILENT | FOF_NOERRORUI};
    return ::SHFileOperationW(&operation) == 0 && operation.fAnyOperationsAborted == FALSE;
}

} // namespace orb
