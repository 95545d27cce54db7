#include <windows.h>

#include <array>
#include <bit>
#include <cwchar>
#include <utility>

/// MinGW's libstdc++ 12 widens a narrow path with `mbrtowc`, which reads the locale's code page, though it
/// narrows a path to UTF-8. The linker's --wrap sends those calls here, where the bytes are read as UTF-8.
/// A character beyond 16 bits takes two calls: the first leaves its last byte, and its second half in
/// `state`.
// NOLINTNEXTLINE(readability-identifier-naming): The linker chooses the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
    if (*state != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*state, 0));
        return 1;
    }
    const int length = std::max(std::countl_one(static_cast<unsigned char>(*bytes)), 1);
    std::array<wchar_t, 2> units{};
    if (std::cmp_greater(length, size) || ::MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length,
                                                                units.data(), units.size()) == 0) {
        *unit = L'\uFFFD'; // An error would be thrown, where Linux finds no such file.
        return 1;
    }
    *unit = units[0];
    *state = units[1];
    return units[0] == 0 ? 0 : length - (units[1] != 0 ? 1 : 0);
}
