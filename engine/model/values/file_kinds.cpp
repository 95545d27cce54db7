#include "engine/model/values/file_kinds.h"

#include "engine/model/values/text.h"

#include <array>

namespace orb {

bool isSoundName(std::string_view path) {
    return kindOfPath(path) == ValueKind::Sound;
}

std::optional<ValueKind> kindOfPath(std::string_view path) {
    constexpr std::array<std::pair<std::string_view, ValueKind>, 12> endings{
        {{".png", ValueKind::Image},
         {".jpg", ValueKind::Image},
         {".jpeg", ValueKind::Image},
         {".bmp", ValueKind::Image},
         {".gif", ValueKind::Image},
         {".tga", ValueKind::Image},
         {".wav", ValueKind::Sound},
         {".ogg", ValueKind::Sound},
         {".mp3", ValueKind::Sound},
         {prefabSuffix, ValueKind::Prefab},
         {".tileset.xml", ValueKind::Tileset},
         {worldSuffix, ValueKind::World}}};
    for (const auto& [ending, kind] : endings) {
        if (path.size() > ending.size() &&
            equalsIgnoringCase(path.substr(path.size() - ending.size()), ending)) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace orb
