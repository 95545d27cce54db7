#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

/// What the system's desktop calls things, and how it numbers keys.
namespace orb {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

inline constexpr std::string_view trashName = isWindows ? "Recycle Bin" : "Trash";

/// Only on Windows, where Qt's own way is one that Wine lacks. If the disk has no Recycle Bin, Windows asks
/// before it deletes for good.
bool moveToRecycleBin(const std::filesystem::path& path);

/// The PC keyboard's own number for the key that a window's event names. X11 and Wayland add 8 to it.
constexpr std::uint32_t keyNumberOf(std::uint32_t scanCode) {
    constexpr std::uint32_t offset = isWindows ? 0 : 8;
    return scanCode > offset ? scanCode - offset : 0;
}

} // namespace orb
